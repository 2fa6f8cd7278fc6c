import { expect } from 'chai';
import {
  accessibilityTree,
  centerOf,
  collectGarbage,
  countStalePixels,
  disconnectPads,
  keyboard,
  mountScene,
  mountStage,
  mouse,
  pixelAt,
} from '../../src/addons/testing/index.js';
import { BLUE, cleanUpAfterEach, RED, record } from '../support/scenario.js';
import { mount, page, PAGES, tabsOf } from './tabs-support.js';

async function rolesOf(pattern) {
  return (await accessibilityTree())
    .filter(({ role }) => pattern.test(role))
    .map(({ role, name, selected }) => `${role} ${name}${selected ? ' *' : ''}`);
}

describe('tabs', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  describe('showing', () => {
    it('show their first page under the headers, and another by assignment, silently', async () => {
      const { stage, tabs, get, headers, errors } = await mount();
      const events = record(tabs, 'input change');
      const { y, height } = get('a').bounds;
      expect([tabs.value, y + height, get('a').bounds.width]).to.eql(['a', 220, 400]);
      expect(y).to.be.at.least(headers()[0].getBoundingClientRect().bottom);
      expect(await pixelAt(stage, 10, 200)).to.eql(RED);
      tabs.value = 'b';
      stage.tick(0);
      expect(await pixelAt(stage, 10, 200)).to.eql(BLUE);
      expect(await countStalePixels(stage)).to.equal(0);
      expect([events, errors, get('a').hidden]).to.eql([[], [], false]);
    });

    it('fit the page that shows when they have no size', async () => {
      const { get } = await mountScene(`<hud-tabs id="tabs">
        <hud-tab id="a" text="A"><hud-panel width="300" height="50"></hud-panel></hud-tab>
        <hud-tab text="B"><hud-panel width="10" height="150"></hud-panel></hud-tab></hud-tabs>`);
      const bar = get('a').bounds.y;
      expect(get('tabs').bounds).to.include({ width: 300, height: bar + 50 });
      get('tabs').value = 'B';
      expect(get('tabs').bounds.height).to.equal(bar + 150);
    });

    it('bound a page that scrolls', async () => {
      const { get } = await mount(
        '',
        `<hud-tab text="A"><hud-scroll-view id="view" width="100%" height="100%">
          <hud-panel width="10" height="900"></hud-panel></hud-scroll-view></hud-tab>`,
      );
      expect(get('view').bounds.y + get('view').bounds.height).to.equal(220);
    });

    it('are a tablist and one named panel to a screen reader', async () => {
      const { stage, tabs, get, headers } = await mount('aria-label="Settings" value="b"');
      expect(await rolesOf(/^(tab|button)/)).to.eql([
        'tablist Settings',
        'tab A',
        'tab B *',
        'tab C',
        'tabpanel B',
        'button b one',
        'button b two',
        'button Back',
      ]);
      expect(headers()[1].ariaControlsElements).to.eql([get('b')]);
      Object.assign(get('a'), { markup: '<Attributes:B>Sound' });
      get('c').ariaLabel = 'Keys';
      headers()[0].click();
      await stage.settled;
      expect(await rolesOf(/^tab(panel)?$/)).to.eql([
        'tab Sound *',
        'tab B',
        'tab Keys',
        'tabpanel Sound',
      ]);
      expect(tabs.value).to.equal('a');
    });

    it('follow tabs that are added, moved, hidden, disabled and removed', async () => {
      const { stage, tabs, get, headers } = await mount('value="late"');
      const seen = async () => {
        await stage.settled;
        const shown = headers().filter((header) => !header.hidden);
        const panels = [...tabs.children].filter((tab) => tab.checkVisibility());
        expect(panels.map(({ value }) => value)).to.eql([tabs.value]);
        return `${shown.map(({ text }) => text).join('')} ${tabs.value}`;
      };
      expect(await seen()).to.equal('ABC a');
      tabs.insertAdjacentHTML('beforeend', '<hud-tab id="late" value="late" text="L"></hud-tab>');
      expect(await seen()).to.equal('ABCL late');
      tabs.prepend(get('c'));
      get('a').hidden = true;
      expect(await seen()).to.equal('CBL late');
      get('c').disabled = true;
      get('late').remove();
      expect(await seen()).to.equal('CB b');
      get('a').hidden = false;
      expect(await seen()).to.equal('CAB a');
    });

    it('keep their page when they are moved or copied', async () => {
      const { stage, tabs, get, headers } = await mount('value="b"');
      get('scene').append(tabs);
      expect(await pixelAt(stage, 10, 200)).to.eql(BLUE);
      expect(headers()).to.have.length(3);
      const copy = tabs.cloneNode(true);
      tabs.replaceWith(copy);
      copy.value = 'a';
      get('a').text = 'New';
      expect(await pixelAt(stage, 10, 200)).to.eql(RED);
      expect(await rolesOf(/^tabpanel/)).to.eql(['tabpanel New']);
    });

    it('keep a page whose text is translated, and reach two of the same text', async () => {
      const content = '<hud-tab text="A"></hud-tab><hud-tab id="x" text="A"></hud-tab>';
      const { stage, get, headers } = await mount('', content);
      headers()[1].click();
      get('x').text = 'Ä';
      await stage.settled;
      expect(headers().map((header) => header.ariaSelected)).to.eql(['false', 'true']);
    });

    it("follow a store and write back in the store's type", async () => {
      const { stage, tabs, headers } = await mount(
        'bind-value="Menu:page"',
        '<hud-tab value="0" text="A"></hud-tab><hud-tab value="1" text="B"></hud-tab>',
        `<hud-store name="Menu" data='{"page": 1}'></hud-store>`,
      );
      const store = tabs.stores.get('Menu');
      expect(tabs.value).to.equal('1');
      await mouse.click(centerOf(headers()[0]));
      expect(store.get('page')).to.equal(0);
      store.set('page', 1);
      stage.tick(0);
      expect(headers()[1].ariaSelected).to.equal('true');
    });

    it("come from a repeat, whose items their headers' markup reads", async () => {
      const { stage, get, tabs, errors } = await mount(
        'value="y"',
        `<hud-repeat id="bags" item-key="id"><template>
          <hud-tab bind-value="Item:id" markup="<Item:id> (<Item:count>)"></hud-tab>
        </template></hud-repeat>`,
      );
      const show = async (...ids) => {
        get('bags').items = ids.map((id, count) => ({ id, count }));
        await stage.settled;
        return rolesOf(/^tab(panel)?$/);
      };
      expect(await show('x', 'y')).to.eql(['tab x (0)', 'tab y (1) *', 'tabpanel y (1)']);
      expect(await show('y', 'z', 'x')).to.eql([
        'tab y (0) *',
        'tab z (1)',
        'tab x (2)',
        'tabpanel y (0)',
      ]);
      expect([tabs.value, errors]).to.eql(['y', []]);
    });

    it("play a page's entrance each time that it shows", async () => {
      const { stage, tabs, get } = await mount('', PAGES + page('d', 'enter="fade 100"'));
      for (const value of ['d', 'a', 'd']) {
        tabs.value = value;
        await stage.settled;
        stage.tick(30);
        if (value === 'd') expect(get('d').current('opacity')).to.be.within(0.05, 0.95);
        stage.tick(100);
      }
    });

    it('save and restore their page, and nothing else', async () => {
      const { stage, tabs, headers } = await mount();
      headers()[1].click();
      const state = stage.saveState();
      const changed = Object.values(state.widgets).filter(({ values }) => values);
      expect(changed).to.eql([{ tag: 'hud-tabs', values: { value: 'b' } }]);
      tabs.value = 'c';
      stage.restoreState(state);
      expect(await pixelAt(stage, 10, 200)).to.eql(BLUE);
      expect(await rolesOf(/^tabpanel/)).to.eql(['tabpanel B']);
    });

    it('let go of a tab that is removed, and can be collected themselves', async () => {
      const { stage, get } = await mountScene(
        tabsOf('', page('a') + page('b', 'markup="<Input:device>"')),
      );
      for (const id of ['b', 'tabs']) {
        const gone = new WeakRef(get(id));
        gone.deref().remove();
        await stage.settled;
        await collectGarbage();
        expect(!!gone.deref(), id).to.equal(false);
      }
    });

    it('report a tab that is outside them, and show it', async () => {
      const { stage, errors } = await mountScene(
        '<hud-tab width="9" height="9" background="red"></hud-tab>',
      );
      expect(errors.map(({ code }) => code)).to.eql(['misplaced']);
      expect(await pixelAt(stage, 4, 4)).to.eql(RED);
    });
  });

  describe('that do not fit', () => {
    const MANY = Array.from({ length: 30 }, (_, at) => `<hud-tab text="Tab ${at}"></hud-tab>`).join(
      '',
    );
    const isInView = (header) => {
      const { left, right } = header.getBoundingClientRect();
      return left >= 0 && right <= 400;
    };

    for (const dir of ['ltr', 'rtl']) {
      it(`scroll to the selected header, at first and after each switch, under ${dir}`, async () => {
        const { stage, tabs, get, headers } = await mount(`dir="${dir}" value="Tab 20"`, MANY);
        expect([0, 20].map((at) => isInView(headers()[at]))).to.eql([false, true]);
        tabs.value = 'Tab 29';
        get('back').focus();
        await keyboard.press('KeyE');
        await stage.settled;
        expect([0, 20].map((at) => isInView(headers()[at]))).to.eql([true, false]);
        expect(await countStalePixels(stage)).to.equal(0);
      });
    }

    it('scroll to it when their scene first shows', async () => {
      const { stage, get } = await mountStage(
        `<hud-scene id="scene" hidden>${tabsOf('value="Tab 20"', MANY)}</hud-scene>`,
      );
      get('scene').show();
      await stage.settled;
      expect(isInView(get('tabs').shadowRoot.querySelector('[aria-selected=true]'))).to.equal(true);
    });

    it('scroll by wheel and by drag, which switches nothing', async () => {
      const { stage, tabs, headers } = await mount('', MANY);
      const start = centerOf(headers()[2]);
      await mouse.wheel(start, { deltaY: 100 });
      await stage.settled;
      expect(centerOf(headers()[2]).x).to.be.closeTo(start.x - 100, 1);
      await mouse.drag({ ...start, x: 300 }, { ...start, x: 200 });
      await stage.settled;
      expect(centerOf(headers()[2]).x).to.be.closeTo(start.x - 200, 1);
      expect(tabs.value).to.equal('Tab 0');
    });
  });
});
