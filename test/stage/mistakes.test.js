import { expect } from 'chai';
import {
  centerOf,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
} from '../../src/addons/testing/index.js';
import { DataStore, HudWidget } from '../../src/index.js';
import { fileUrl } from '../data/support/files.js';
import { addToPage, cleanUpAfterEach, listen, RED, record } from '../support/scenario.js';

const WITNESS = '<hud-panel x="300" y="200" width="40" height="40" background="red"></hud-panel>';

customElements.define(
  'test-broken',
  class extends HudWidget {
    paint() {
      throw new Error('out of ink');
    }
  },
);

const CASES = [
  [
    '<hud-buton>Play</hud-buton><hud-buton>Quit</hud-buton>',
    'unknown-tag',
    ['no tag <hud-buton>', 'Did you mean "hud-button"'],
  ],
  ['<hud-checkbox></hud-checkbox>', 'unknown-tag', ['<hud-checkbox>', 'without "hud-"']],
  [
    `<hud-repeat items='[1, 2]'><template><hud-lable></hud-lable></template></hud-repeat>`,
    'unknown-tag',
    ['Did you mean "hud-label"'],
  ],
  [
    '<hud-button command="shwo">Go</hud-button>',
    'unknown-command',
    ['command="shwo"', 'Did you mean "show"'],
  ],
  [
    '<hud-label id="a" width="wide">Hi</hud-label>',
    'invalid-value',
    ['<hud-label id="a">', 'width="wide"', '50%'],
  ],
  [
    '<hud-panel background="reddish"></hud-panel>',
    'invalid-value',
    ['background="reddish"', 'CSS colour'],
  ],
  ['<hud-panel background="$nope"></hud-panel>', 'invalid-skin', ['no token "nope"']],
  [
    '<hud-label markup="<Gmae:name>"></hud-label><hud-store name="Game"></hud-store>',
    'unknown-store',
    ['"Gmae"', 'Did you mean "Game"'],
  ],
  [
    '<hud-slider bind-value="Nope:volume"></hud-slider>',
    'unknown-store',
    ['bind-value', '<hud-store name="Nope">'],
  ],
  ['<hud-slider bind-valeu="Game:a"></hud-slider>', 'unknown-property', ['Did you mean "value"']],
  [`<hud-store name="Game" data="{a: 1}"></hud-store>`, 'invalid-json', ['<hud-store>', 'data=']],
  ['<hud-label>Hello <Game:name></hud-label>', 'markup-as-content', ['<game:name>', 'markup=']],
  ['<hud-button look="primry">Go</hud-button>', 'unknown-style', ['Did you mean "primary"']],
  ['<hud-label dock-left="ghost.left"></hud-label>', 'unknown-id', ['"ghost"']],
  ['<hud-on action="cancle"></hud-on>', 'unknown-action', ['Did you mean "cancel"']],
  ['<hud-scene><hud-label>Hi</hud-label></hud-scene>', 'misplaced', ['not inside another scene']],
  ['<hud-key at="0"></hud-key>', 'misplaced', ['<hud-track>']],
  [
    '<test-broken width="9" height="9"></test-broken>',
    'callback-failed',
    ['<test-broken>', 'paint()', 'out of ink'],
  ],
];

describe('a mistake', () => {
  cleanUpAfterEach();

  for (const [markup, code, phrases] of CASES) {
    it(`in ${markup} is reported once as ${code}, and the rest draws`, async () => {
      const { stage, errors } = await mountScene(markup + WITNESS);
      stage.repaint();
      stage.stores.set('Other', new DataStore());
      expect(await pixelAt(stage, 320, 220)).to.eql(RED);
      expect(errors.map((error) => error.code)).to.eql([code]);
      for (const phrase of phrases) expect(errors[0].message).to.contain(phrase);
    });
  }

  it('in a tag is found round the scenes, in a later scene, and in a file', async () => {
    const { stage, errors } = await mountStage('<hud-sceen></hud-sceen>');
    stage.insertAdjacentHTML('beforeend', '<hud-scene><hud-pane></hud-pane></hud-scene>');
    await stage.settled;
    stage.lastElementChild.src = fileUrl('<hud-slidr></hud-slidr>');
    await stage.settled;
    const tags = errors.map(({ message }) => /no tag <(.*?)>/.exec(message)[1]);
    expect(tags).to.eql(['hud-sceen', 'hud-pane', 'hud-slidr']);
  });

  it("is not seen in an add-on's tag or a game's own, which may be defined later", async () => {
    customElements.define('hud-minimap', class extends HudWidget {});
    const { errors } = await mountScene(`<hud-backdrop></hud-backdrop><mana-orb></mana-orb>
      <hud-minimap></hud-minimap><template><hud-minimap></hud-minimap></template>`);
    expect(errors).to.eql([]);
  });

  it('falls back to the default of that one value', async () => {
    const { stage, get } = await mountScene(
      '<hud-panel id="p" x="5" width="30" height="30"></hud-panel>',
    );
    get('p').x = 'far';
    await stage.settled;
    expect(get('p').bounds).to.eql({ x: 0, y: 0, width: 30, height: 30 });
  });

  it("in a store's name that code has set is reported once", async () => {
    const { stage, errors } = await mountScene('');
    stage.append(Object.assign(document.createElement('hud-store'), { name: 'Item' }));
    await stage.settled;
    expect(errors.map(({ message }) => message.includes('reserved'))).to.eql([true]);
  });

  it('names a widget outside a scene, once for its whole tree', async () => {
    const { errors } = await mountStage('<hud-stack><hud-button>Lost</hud-button></hud-stack>');
    expect(errors.map((error) => error.code)).to.eql(['misplaced']);
    expect(errors[0].message).to.match(/<hud-stack>.*<hud-scene>/);
  });

  it('names a widget outside any stage', async () => {
    const heard = new Promise((resolve) => {
      listen(document, 'hud-error', (event) => {
        event.preventDefault();
        resolve(event.error);
      });
    });
    addToPage('<hud-button>Lost</hud-button>');
    expect((await heard).code).to.equal('misplaced');
  });

  it('is logged unless its event is cancelled', async () => {
    const logged = [];
    const original = console.error;
    console.error = (error) => logged.push(error.code);
    try {
      await mountScene('<hud-label width="wide"></hud-label>');
      expect(logged).to.eql([]);
      await addToPage('<hud-stage fit="snug"></hud-stage>').settled;
      expect(logged).to.eql(['invalid-value']);
    } finally {
      console.error = original;
    }
  });

  it('in a listener stops neither the click nor the next frame', async () => {
    const { stage, get } =
      await mountScene(`<hud-button id="b" command="show" commandfor="p">Go</hud-button>
      <hud-panel id="p" hidden x="300" y="200" width="40" height="40" background="red"></hud-panel>`);
    const { onerror } = window;
    const uncaught = [];
    window.onerror = (message) => uncaught.push(message) > 0;
    for (const type of ['hud-pointer', 'hud-focus', 'click']) {
      listen(get('b'), type, () => {
        throw new Error('a bug in the game');
      });
    }
    const clicks = record(stage, 'click');
    try {
      await mouse.click(centerOf(get('b')));
      expect(await pixelAt(stage, 320, 220)).to.eql(RED);
      stage.remove();
    } finally {
      window.onerror = onerror;
    }
    expect(clicks).to.eql(['click']);
    expect(uncaught.length).to.be.above(2);
  });

  it('in a call from code throws', async () => {
    const { stage, get } = await mountScene('<hud-list id="list"></hud-list>');
    expect(() => stage.stores.set('Game', { hp: 1 })).to.throw(TypeError, 'DataStore');
    expect(() => stage.stores.set('item', new DataStore())).to.throw('reserved');
    expect(() => stage.formats.set('gold', 'text')).to.throw(TypeError);
    expect(() => get('list').current('widht')).to.throw('Did you mean "width"');
    expect(() => get('list').scrollToIndex('top')).to.throw(TypeError);
    expect(() => get('scene').show('text')).to.throw(TypeError);
  });

  for (const tag of [
    'panel',
    'stack',
    'label',
    'button',
    'slider',
    'list',
    'scroll-view',
    'mask-area',
  ]) {
    it(`in any attribute of hud-${tag} gives at most one error, and never an exception`, async () => {
      const { stage, errors, get } = await mountScene(
        `<hud-${tag} id="w" background="blue">Hi</hud-${tag}>${WITNESS}`,
      );
      const widget = get('w');
      const attributes = widget.constructor.observedAttributes.filter(
        (name) => !/^(bind-|id$)/.test(name),
      );
      for (const attribute of attributes) {
        for (const value of ['', 'NaN', '-5', '1e14', '<\u0000 $ {']) {
          errors.length = 0;
          widget.setAttribute(attribute, value);
          stage.tick(16);
          expect(errors.length, `${attribute}="${value}"`).to.be.below(2);
          expect(errors[0]?.code, errors[0]?.message).not.to.equal('callback-failed');
        }
        widget.removeAttribute(attribute);
      }
      expect(await pixelAt(stage, 320, 220)).to.eql(RED);
    }).timeout(60_000);
  }
});
