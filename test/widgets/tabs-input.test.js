import { expect } from 'chai';
import {
  centerOf,
  connectPad,
  disconnectPads,
  keyboard,
  mountStage,
  mouse,
  touch,
} from '../../src/addons/testing/index.js';
import { BUTTON } from '../devices/support.js';
import { cleanUpAfterEach, record } from '../support/scenario.js';
import { mount, page, PAGES, tabsOf } from './tabs-support.js';

describe('tabs', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  describe('by pointer', () => {
    it('switch once for a mouse or a finger, with focus on the header', async () => {
      const { stage, tabs, headers, focused } = await mount();
      const events = record(tabs, 'input change', ({ type }) => `${type} ${tabs.value}`);
      await mouse.click(centerOf(headers()[1]));
      await mouse.click(centerOf(headers()[1]));
      await stage.settled;
      await touch.tap(centerOf(headers()[2]));
      expect(events).to.eql(['input b', 'change b', 'input c', 'change c']);
      expect(focused()).to.equal('C');
      expect(tabs.shadowRoot.activeElement).to.equal(headers()[2]);
    });

    it('let a listener move focus into the new page', async () => {
      const { tabs, get, headers, focused } = await mount();
      tabs.addEventListener('change', () => get('b2').focus());
      await mouse.click(centerOf(headers()[1]));
      expect(focused()).to.equal('b2');
    });

    it('ignore a disabled header, and everything while disabled', async () => {
      const { stage, tabs, get, headers } = await mount();
      get('b').disabled = true;
      await stage.settled;
      await mouse.click(centerOf(headers()[1]));
      headers()[1].dispatchEvent(new MouseEvent('click'));
      tabs.disabled = true;
      await mouse.click(centerOf(headers()[2]));
      get('back').focus();
      await keyboard.press('KeyE');
      expect(tabs.value).to.equal('a');
    });
  });

  describe('by keyboard', () => {
    it('switch by the arrows, Home and End, wrapping and skipping a disabled tab', async () => {
      const { tabs, press } = await mount('', PAGES + page('d', 'disabled'));
      tabs.focus();
      expect(await press('ArrowRight', 'End', 'ArrowRight', 'ArrowLeft', 'Home')).to.eql([
        'b B',
        'c C',
        'a A',
        'c C',
        'a A',
      ]);
      expect(tabs.shadowRoot.activeElement.text).to.equal('A');
    });

    it('are one stop for Tab, and down enters the page though a button lies in line', async () => {
      const { tabs, press } = await mount('value="b"');
      tabs.focus();
      expect(await press('Tab', 'Shift+Tab', 'ArrowDown', 'ArrowUp')).to.eql([
        'b b1',
        'b B',
        'b b1',
        'b B',
      ]);
    });

    it('run from the right under rtl', async () => {
      const { tabs, headers, press } = await mount('dir="rtl"');
      const [first, second] = headers().map(centerOf);
      expect(first.x).to.be.above(second.x).and.above(300);
      tabs.focus();
      expect(await press('ArrowLeft', 'ArrowRight')).to.eql(['b B', 'a A']);
    });

    it('turn their directions when vertical', async () => {
      const { tabs, get, headers, press } = await mount('orientation="vertical"');
      expect(get('a').bounds).to.include({ y: 0, height: 220 });
      expect(get('a').bounds.x).to.be.at.least(headers()[0].getBoundingClientRect().right);
      expect(headers()[0].parentElement.ariaOrientation).to.equal('vertical');
      tabs.focus();
      expect(await press('ArrowDown', 'ArrowRight', 'ArrowLeft')).to.eql(['b B', 'b b1', 'b B']);
    });

    it('go on to a button at the end of the bar instead of wrapping', async () => {
      const { tabs, press } = await mount(
        'value="c"',
        `${PAGES}<hud-button id="x" slot="end">X</hud-button>`,
      );
      tabs.focus();
      expect(await press('ArrowRight', 'ArrowLeft')).to.eql(['c x', 'c C']);
    });

    it('leave Q and E to a text input', async () => {
      const { tabs, get } = await mount(
        '',
        `<hud-tab text="T"><hud-text-input id="name"></hud-text-input></hud-tab>${PAGES}`,
      );
      get('name').focus();
      await keyboard.type('eq e');
      expect([tabs.value, get('name').value]).to.eql(['T', 'eq e']);
    });
  });

  describe('by the shoulder buttons', () => {
    it("take focus from page to page, and back to each page's last place", async () => {
      const text = '<hud-tab id="t" text="T"><hud-label>Credits</hud-label></hud-tab>';
      const { get, press } = await mount('', PAGES + text);
      get('a2').focus();
      expect(await press('KeyE', 'KeyQ', 'KeyQ', 'KeyQ')).to.eql(['b b1', 'a a2', 'T t', 'c c1']);
      expect(document.activeElement).to.equal(get('c1'));
    });

    it('leave focus that is outside them where it is', async () => {
      const { get, press } = await mount();
      get('back').focus();
      expect(await press('KeyE')).to.eql(['b back']);
    });

    it('wrap for a press but stop at the end when held, and name the player', async () => {
      const { stage, tabs } = await mount();
      const pad = connectPad();
      stage.input.assign(pad.device, 1);
      stage.tick(16);
      const changes = record(tabs, 'change', ({ player }) => `${tabs.value}${player}`);
      pad.down(BUTTON.rb);
      stage.tick(16);
      stage.tick(1000);
      pad.up(BUTTON.rb);
      stage.tick(16);
      pad.tap(BUTTON.rb, stage);
      expect(changes).to.eql(['b1', 'c1', 'a1']);
    });

    it('switch the innermost tabs that hold the focus, or else the outermost', async () => {
      const inner = `<hud-tabs id="inner">${page('x')}${page('y')}</hud-tabs>`;
      const { tabs, get } = await mount(
        '',
        `<hud-tab value="o" text="O">${inner}</hud-tab>${PAGES}`,
      );
      const after = async (widget) => {
        tabs.value = 'o';
        get('inner').value = 'x';
        widget.focus();
        await keyboard.press('KeyE');
        return tabs.value + get('inner').value;
      };
      expect([await after(get('x1')), await after(tabs), await after(get('back'))]).to.eql([
        'oy',
        'ax',
        'ax',
      ]);
      get('inner').actionNext = '';
      expect(await after(get('x1'))).to.equal('ax');
    });

    for (const [where, scenes] of [
      ['in a HUD', `<hud-scene passive>${tabsOf()}</hud-scene>`],
      [
        'behind another scene',
        `<hud-scene>${tabsOf()}</hud-scene><hud-scene><hud-button initial-focus>OK</hud-button></hud-scene>`,
      ],
    ]) {
      it(`are left alone ${where}`, async () => {
        const { get } = await mountStage(scenes, { attributes: { keyboard: 'window' } });
        const taken = record(window, 'keydown', (event) => event.defaultPrevented);
        await keyboard.press('KeyE');
        expect([get('tabs').value, taken]).to.eql(['a', [false]]);
      });
    }
  });
});
