import { expect } from 'chai';
import { countDifferences, emulateMedia, unmountStages } from '../../src/addons/testing/index.js';
import { parseColor } from '../../src/core/values/color.js';
import { CORE } from '../../src/elements/base/declarations.js';
import { artOf, QUAD } from '../art/support.js';
import { mountSkin, panel } from './support.js';

const STATES = [[], ['hover'], ['focused'], ['pressed'], ['disabled'], ['selected']];

function luminance(color) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = parseColor(color).map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors) {
  const [darker, lighter] = colors.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe('a built-in skin', () => {
  afterEach(unmountStages);

  for (const [name, least] of [
    ['default', 4.5],
    ['light', 4.5],
    ['pixel', 4.5],
    ['high-contrast', 7],
  ]) {
    it(`${name} has a contrast of ${least} for text, and of 3 for what marks a control`, async () => {
      const { get, errors } = await mountSkin(name);
      expect(errors).to.deep.equal([]);
      const { skin } = get('scene')[CORE].scope;
      const grounds = [skin.token('surface'), skin.token('sunken')];
      const faint = [];
      const check = (what, color, backgrounds, needed) => {
        const worst = Math.min(...backgrounds.map((background) => contrast(color, background)));
        if (worst < needed) faint.push(`${what} ${worst.toFixed(2)}`);
      };
      const texts = ['label', 'label title', 'label heading', 'label muted', 'prompt', 'list-row'];
      for (const styles of [...texts, 'button', 'button primary', 'key-binder', 'column']) {
        for (const states of STATES) {
          const { color, background } = skin.look({ styles: styles.split(' '), states });
          check(`${styles} ${states}`, color, background ? [background] : grounds, least);
        }
      }
      for (const styles of ['toggle', 'toggle toggle-button', 'text-input', 'tab-header']) {
        for (const states of [...STATES, ['checked'], ['checked', 'disabled']]) {
          const { color, background } = skin.look({ styles: styles.split(' '), states });
          check(`${styles} ${states}`, color, background ? [background] : grounds, least);
        }
      }
      for (const piece of ['placeholder', 'selection', 'error']) {
        const { color, background } = skin.look({ styles: ['text-input'], piece });
        check(piece, color, background ? [background] : grounds, least);
      }
      for (const token of ['line', 'accent', 'focus', 'player-1', 'player-2', 'player-3']) {
        check(token, skin.token(token), grounds, 3);
      }
      expect(faint).to.deep.equal([]);
    });
  }

  it('pixel draws sharp frames over the colours of the skin that extends it', async () => {
    const { stage } = await mountSkin(
      { extends: 'pixel', tokens: { control: 'red' } },
      '<hud-button width="12" height="20"></hud-button>',
    );
    expect((await artOf(stage, 13, 7)).split(' ')[6]).to.equal('????rrrr????.');
  });
});

describe('forced colours', () => {
  afterEach(unmountStages);
  afterEach(() => emulateMedia());

  async function force(forcedColors) {
    const query = matchMedia('(forced-colors: active)');
    const changed = new Promise((resolve) => query.addEventListener('change', resolve));
    await emulateMedia({ forcedColors });
    await changed;
  }

  it('switch a stage to high-contrast and back, live', async () => {
    const content = '<hud-button>Play</hud-button><hud-slider y="60" value="40"></hud-slider>';
    const wanted = await (await mountSkin('high-contrast', content)).stage.snapshot();
    const { stage } = await mountSkin('light', content);
    const own = await stage.snapshot();
    for (const [mode, expected] of [
      ['active', wanted],
      ['none', own],
    ]) {
      await force(mode);
      await stage.settled;
      expect(countDifferences(await stage.snapshot(), expected), mode).to.equal(0);
    }
  });

  it("keep a skin's own names and pictures, but none of its colours", async () => {
    await force('active');
    const { stage, errors } = await mountSkin(
      { tokens: { mine: 'red' }, styles: { card: { image: QUAD }, own: { extends: 'primary' } } },
      `<hud-stack look="card" width="6" height="6"></hud-stack>
       ${panel(6, 'y="2" look="own" background="$mine"')}<hud-image x="7" y="2" src="${QUAD}"></hud-image>`,
    );
    expect((await artOf(stage, 11, 3)).split(' ')[2]).to.equal('wwkkwwyrrgg');
    expect(errors).to.deep.equal([]);
  });
});
