import { expect } from 'chai';
import {
  centerOf,
  keyboard,
  mountScene,
  mouse,
  pixelAt,
  touch,
} from '../../src/addons/testing/index.js';
import { HudWidget } from '../../src/index.js';
import { cleanUpAfterEach, listen, record, RED, until } from '../support/scenario.js';

customElements.define(
  'self-made',
  class extends HudWidget {
    createRenderRoot() {
      const root = super.createRenderRoot();
      const [outer, inner] = [0, 1].map(() => document.createElement('hud-stack'));
      outer.append(Object.assign(inner, { width: 20, height: 20, background: 'red' }));
      root.append(outer);
      return root;
    }
  },
);

describe('widgets that a widget makes with its shadow root', () => {
  cleanUpAfterEach();

  for (const html of [
    '<self-made></self-made>',
    '<hud-stack><self-made></self-made></hud-stack>',
  ]) {
    it(`show when ${html} is added at run time`, async () => {
      const { stage, get } = await mountScene('<hud-stack id="holder"></hud-stack>');
      get('holder').insertAdjacentHTML('beforeend', html);
      await stage.settled;
      expect(await pixelAt(stage, 10, 10)).to.eql(RED);
    });
  }
});

describe('a press on content that was flung', () => {
  cleanUpAfterEach();

  const BUTTON = '<hud-button width="200" height="100000"></hud-button>';
  const VIEWS = {
    'scroll view': `<hud-scroll-view id="view" width="200" height="290">${BUTTON}</hud-scroll-view>`,
    list: `<hud-list id="view" width="200" height="290" row-height="9000" items="[1,2,3,4,5,6]"></hud-list>`,
  };

  /** A busy machine may deliver a drag too slowly to count as a fling. */
  async function fling(stage, view) {
    for (let moved = 0; moved < 4;) {
      await mouse.drag({ x: 50, y: 280 }, { x: 50, y: 10 });
      const { scrollY } = view;
      stage.tick(16);
      moved = view.scrollY - scrollY;
    }
  }

  for (const [name, html] of Object.entries(VIEWS)) {
    it(`stops a ${name} without a click, and the next one clicks`, async () => {
      const { stage, get } = await mountScene(html);
      const view = get('view');
      await fling(stage, view);
      const clicks = record(stage, 'click');
      const { scrollY } = view;
      await mouse.click({ x: 50, y: 100 });
      stage.tick(100);
      expect([clicks, view.scrollY]).to.eql([[], scrollY]);
      await mouse.click({ x: 50, y: 100 });
      expect(clicks).to.eql(['click']);
    });
  }
});

describe('an invalid control on a page that is away', () => {
  cleanUpAfterEach();

  async function mountForm(control) {
    const mounted = await mountScene(`
      <form id="form">
        <hud-tabs id="outer" width="400" height="220">
          <hud-tab text="A"><hud-button id="first" initial-focus>First</hud-button></hud-tab>
          <hud-tab text="B">
            <hud-tabs id="inner">
              <hud-tab text="C"></hud-tab>
              <hud-tab text="D">${control}</hud-tab>
            </hud-tabs>
          </hud-tab>
          <hud-tab text="E"><hud-toggle required>Later</hud-toggle></hud-tab>
        </hud-tabs>
        <hud-button id="send" type="submit" y="240">Send</hud-button>
      </form>`);
    const { stage, get } = mounted;
    listen(get('form'), 'submit', (event) => event.preventDefault());
    const place = async () => {
      await stage.settled;
      return [
        get('outer').value,
        get('inner').value,
        stage.focusOf(0)?.id,
        document.activeElement.id,
      ];
    };
    return { get, place };
  }

  const FIELD = '<hud-text-input id="bad" required></hud-text-input>';
  const REPORTS = {
    'its own report': (get) => get('bad').reportValidity(),
    "its form's report": (get) => get('form').reportValidity(),
    'a submit': (get) => mouse.click(centerOf(get('send'))),
  };

  for (const [name, report] of Object.entries(REPORTS)) {
    it(`is brought forward and focused by ${name}`, async () => {
      for (const control of [FIELD, '<hud-toggle id="bad" required>Agree</hud-toggle>']) {
        const { get, place } = await mountForm(control);
        await report(get);
        expect(await place()).to.eql(['B', 'D', 'bad', 'bad']);
        get('form').closest('hud-stage').remove();
      }
    });
  }

  it('is left there by a mere check', async () => {
    const { get, place } = await mountForm(FIELD);
    expect(get('form').checkValidity()).to.equal(false);
    expect(await place()).to.eql(['A', 'C', 'first', 'first']);
  });
});

describe('a widget in a recycled row', () => {
  cleanUpAfterEach();

  it('is not scrolled as it was for the last item', async () => {
    const { stage, get } = await mountScene(`
      <hud-list id="list" width="200" height="100" row-height="50" items="[1,2,3,4,5,6,7,8]">
        <template>
          <hud-scroll-view axis="x" width="200" height="50">
            <hud-panel width="900" height="40"></hud-panel>
          </hud-scroll-view>
        </template>
      </hud-list>`);
    const list = get('list');
    const positions = () =>
      [...list.querySelectorAll('hud-scroll-view')].map((rail) => rail.scrollX);
    await mouse.wheel({ x: 50, y: 20 }, { deltaX: 120 });
    await until(() => positions().includes(120));
    list.scrollY = 250;
    await stage.settled;
    expect(positions()).to.not.include(120);
  });

  it("does not show the last item's error", async () => {
    const { stage, get } = await mountScene(`
      <hud-list id="list" width="200" height="100" row-height="50" selection="none">
        <template><hud-toggle required bind-checked="Item:on">Ready</hud-toggle></template>
      </hud-list>
      <hud-button id="away" y="200">Away</hud-button>`);
    const list = get('list');
    list.items = Array.from({ length: 50 }, () => ({ on: true }));
    await stage.settled;
    list.querySelector('hud-toggle').focus();
    await keyboard.press('Space');
    await stage.settled;
    const countInvalid = () => list.querySelectorAll('[aria-invalid]').length;
    expect(countInvalid()).to.equal(1);
    get('away').focus();
    for (const item of list.items) item.on = false;
    list.scrollY = 1000;
    await stage.settled;
    expect(countInvalid()).to.equal(0);
  });
});

describe('a text input in a row', () => {
  cleanUpAfterEach();

  const ROW =
    '<template><hud-text-input height="40" bind-value="Item:name"></hud-text-input></template>';
  const named = (length) => Array.from({ length }, (_, id) => ({ id, name: `n${id + 10}` }));

  async function mountNames(html, length) {
    const { stage, get } = await mountScene(html);
    const holder = get('holder');
    holder.items = named(length);
    await stage.settled;
    return { stage, holder, field: holder.querySelector('hud-text-input') };
  }

  const LIST = `
    <hud-list id="holder" width="300" height="200" row-height="40" item-key="id" sort="name">${ROW}</hud-list>`;

  it('keeps its caret and stays in view while typing sorts it elsewhere', async () => {
    const { stage, holder, field } = await mountNames(LIST, 50);
    field.focus();
    await keyboard.press('Home');
    for (const letter of 'zyx') {
      await keyboard.type(letter);
      await stage.settled;
    }
    expect([holder.items[0].name, holder.scrollY]).to.eql(['zyxn10', 1800]);
  });

  it('keeps its pre-edit while a repeat moves it', async () => {
    const html = `<hud-stack><hud-repeat id="holder" item-key="id">${ROW}</hud-repeat></hud-stack>`;
    const { stage, holder, field } = await mountNames(html, 4);
    field.focus();
    await keyboard.press('Home');
    await keyboard.compose('k');
    holder.items = [...holder.items.slice(1), holder.items[0]];
    await stage.settled;
    await keyboard.compose('か');
    expect([field.value, field.bounds.y]).to.eql(['かn10', 120]);
  });

  it('raises no keyboard for a finger that scrolls from it, but does for a tap', async () => {
    const { stage, holder } = await mountNames(LIST, 50);
    await touch.start({ x: 50, y: 180 });
    for (const y of [160, 130, 100]) await touch.move({ x: 50, y });
    await touch.end();
    expect([holder.scrollY, stage.focusOf(0)?.localName]).to.eql([80, undefined]);
    await touch.tap({ x: 50, y: 20 });
    expect(document.activeElement.value).to.equal('n12');
  });
});
