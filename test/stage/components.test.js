import { expect } from 'chai';
import { css, html, LitElement } from 'lit';
import {
  centerOf,
  connectPad,
  disconnectPads,
  keyboard,
  mountScene,
  mouse,
} from '../../src/addons/testing/index.js';
import { HudWidget } from '../../src/index.js';
import { BUTTON } from '../devices/support.js';
import { addGame, cleanUpAfterEach, record } from '../support/scenario.js';

const pair = (text) => html`
  <hud-button id="first">${text}</hud-button>
  <hud-button id="second" dock-left="first.right 5" dock-top="first.top">Second</hud-button>
`;

class PairWidget extends HudWidget {
  static hudProperties = { caption: { initial: 'First' } };
  static styles = css`
    :host {
      --unused: 1;
    }
  `;

  render() {
    return pair(this.caption);
  }
}

class PairElement extends LitElement {
  render() {
    return pair('First');
  }
}

class RowWidget extends HudWidget {
  render() {
    return html`<hud-stack direction="row" gap="10"><slot></slot></hud-stack>`;
  }
}

class DiscWidget extends HudWidget {
  get takesPresses() {
    return true;
  }

  containsPoint(x, y) {
    return Math.hypot(x - 50, y - 50) < 50;
  }
}

customElements.define('pair-widget', PairWidget);
customElements.define('pair-element', PairElement);
customElements.define('row-widget', RowWidget);
customElements.define('disc-widget', DiscWidget);

const inside = (host, id) => host.shadowRoot.getElementById(id);
const recordClicks = () =>
  record(window, 'click', (event) => event.composedPath()[0].id || event.target.localName);

describe('a component that renders widgets in its shadow root', () => {
  cleanUpAfterEach();

  it('shows its first render, and a change to a declared property, in the next tick', async () => {
    const { stage, get } = await mountScene('');
    const widget = get('scene').appendChild(new PairWidget());
    stage.tick(0);
    expect(inside(widget, 'first').lines).to.eql(['First']);
    widget.caption = 'Changed';
    stage.tick(0);
    expect(inside(widget, 'first').lines).to.eql(['Changed']);
  });

  it('keeps its boxes over their pixels though it has styles of its own', async () => {
    const { get } = await mountScene('<pair-widget id="pair" x="30" y="70"></pair-widget>');
    const { x, y } = inside(get('pair'), 'first').getBoundingClientRect();
    expect([x, y]).to.eql([30, 70]);
  });

  it('finds its own ids, and not those of another copy', async () => {
    const { get, errors } = await mountScene(
      '<pair-widget></pair-widget><pair-widget id="lower" y="100"></pair-widget>',
    );
    expect([inside(get('lower'), 'second').bounds.y, errors]).to.eql([100, []]);
  });

  it('lays its children out where its own slot is', async () => {
    const { get } = await mountScene(`<row-widget>
      <hud-panel width="40" height="20"></hud-panel><hud-panel id="next" width="40" height="20"></hud-panel>
    </row-widget>`);
    expect(get('next').bounds.x).to.equal(50);
  });

  for (const tag of ['pair-widget', 'pair-element']) {
    it(`follows a screen reader's focus within a ${tag}`, async () => {
      const { get } = await mountScene(`<${tag} id="pair"></${tag}>`);
      const clicks = recordClicks();
      for (const id of ['first', 'second', 'first']) {
        HTMLElement.prototype.focus.call(inside(get('pair'), id));
        await keyboard.press('Enter');
      }
      expect(clicks).to.eql(['first', 'second', 'first']);
    });
  }

  it('follows focus out of a stage of its own, to one of its widgets', async () => {
    const { stage, get } = await mountScene('<pair-element id="pair"></pair-element>');
    const own = document.createElement('div');
    own.innerHTML = `<hud-stage style="width: 99px; height: 99px">
      <hud-scene><hud-button>Inner</hud-button></hud-scene></hud-stage>`;
    get('pair').shadowRoot.append(own);
    await Promise.all([stage.settled, own.firstChild.settled]);
    for (const widget of [own.querySelector('hud-button'), inside(get('pair'), 'second')])
      HTMLElement.prototype.focus.call(widget);
    expect(stage.focusOf(0)?.id).to.equal('second');
  });

  it('keeps no listener of the stage once focus has moved on', async () => {
    const { get } = await mountScene(
      '<pair-widget id="pair"></pair-widget><hud-button id="other" y="100">Other</hud-button>',
    );
    const root = get('pair').shadowRoot;
    const listeners = new Set();
    root.addEventListener = (_type, listener) => listeners.add(listener);
    root.removeEventListener = (_type, listener) => listeners.delete(listener);
    const counts = [inside(get('pair'), 'first'), get('other')].map((widget) => {
      HTMLElement.prototype.focus.call(widget);
      return listeners.size;
    });
    expect(counts).to.eql([1, 0]);
  });
});

describe('a widget of your own', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('leaves the game what is outside its shape, though it has children', async () => {
    addGame();
    const { get } = await mountScene(`<disc-widget id="disc" width="100" height="100">
      <hud-button id="badge" x="90" y="90" width="40" height="40">1</hud-button>
    </disc-widget>`);
    const clicks = recordClicks();
    const points = [{ x: 5, y: 5 }, { x: 50, y: 50 }, centerOf(get('badge'))];
    for (const point of points) await mouse.click(point);
    expect(clicks).to.eql(['canvas', 'disc', 'badge']);
    const found = points.map(({ x, y }) => document.elementFromPoint(x, y).localName);
    expect(found).to.eql(['canvas', 'disc-widget', 'hud-button']);
  });

  it('has a processor that throws reported, and input goes on', async () => {
    const { stage, get, errors } = await mountScene('<hud-button id="go">Go</hud-button>');
    const fail = () => {
      throw new Error('Broken');
    };
    const [pad, clicks] = [connectPad(), recordClicks()];
    get('go').addInputProcessor({
      actions: ['accept'],
      early: true,
      onAction: fail,
      onPointer: fail,
      onWheel: fail,
      claimsDrag: fail,
    });
    await mouse.drag({ x: 10, y: 20 }, { x: 30, y: 20 });
    await mouse.wheel({ x: 30, y: 20 }, { deltaY: 10 });
    pad.tap(BUTTON.a, stage);
    await stage.settled;
    expect(clicks).to.eql(['go', 'go']);
    expect(errors.map(({ code }) => code)).to.eql(Array(4).fill('callback-failed'));
  });
});

describe('a clone of a widget', () => {
  cleanUpAfterEach();

  it('keeps nothing of the box or the state of the original', async () => {
    const { stage, get } = await mountScene(
      '<hud-button id="old" x="200" y="100" rotation="30" disabled>Go</hud-button>',
    );
    const clone = get('old').cloneNode(true);
    get('scene').append(Object.assign(clone, { id: 'new', x: 0, rotation: 0, disabled: false }));
    await stage.settled;
    const { x, y } = clone.getBoundingClientRect();
    expect([x, y, clone.ariaDisabled, clone.role]).to.eql([0, 100, null, 'button']);
  });
});
