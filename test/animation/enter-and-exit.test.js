import { expect } from 'chai';
import { mouse, pixelAt } from '../../src/addons/testing/index.js';
import { CLEAR, cleanUpAfterEach, record } from '../support/scenario.js';
import { clipOf, hasSettled, mountMoving, ramp, rounded, square } from './support.js';

const mountPanel = (attributes, more = '') => mountMoving(square('p', attributes) + more);

async function mountRow(attributes) {
  const mounted = await mountMoving(
    `<hud-stack id="p" direction="row" ${attributes}>${square('a') + square('b', 'hidden') + square('c') + square('d')}</hud-stack>`,
  );
  const opacitiesAfter = (time) => {
    mounted.stage.tick(time);
    const shown = [...mounted.panel.children].filter(({ hidden }) => !hidden);
    return shown.map((child) => rounded(child.current('opacity')));
  };
  return { ...mounted, opacitiesAfter };
}

describe('enter', () => {
  cleanUpAfterEach();

  const PRESETS = [
    ['fade', 'opacity', 0.5, 1],
    ['scale(0.5)', 'scale', 0.75, 1],
    ['slide-left', 'translate-x', '50%', 0],
    ['slide-right(30)', 'translate-x', -15, 0],
    ['slide-up(30)', 'translate-y', 15, 0],
    ['fade slide-down(30)', 'translate-y', -15, 0],
  ];
  for (const [preset, property, middle, rest] of PRESETS) {
    it(`plays ${preset}`, async () => {
      const { after, errors } = await mountPanel(`enter="${preset} 100 linear"`);
      expect([after(50, property), after(50, property), errors]).to.eql([middle, rest, []]);
    });
  }

  it('never shows a new widget at rest first, ends at its rest pose, and lets go', async () => {
    const { stage, get, after } = await mountMoving('');
    get('scene').insertAdjacentHTML(
      'beforeend',
      square('late', 'opacity="0.8" enter="fade 100 linear 20"'),
    );
    const late = get('late');
    expect([after(0, 'opacity', late), await pixelAt(stage, 20, 20)]).to.eql([0, CLEAR]);
    expect([after(70, 'opacity', late), after(50, 'opacity', late)]).to.eql([0.4, 0.8]);
    late.opacity = 0.3;
    expect(late.current('opacity')).to.equal(0.3);
  });

  it('plays again when the widget or what holds it is shown, but not on a move', async () => {
    const { get, panel, after } = await mountPanel('enter="fade 100 linear"');
    after(100);
    for (const hider of [panel, get('scene')]) {
      hider.hidden = true;
      after(16);
      hider.hidden = false;
      expect([after(25, 'opacity'), after(75, 'opacity')]).to.eql([0.25, 1]);
    }
    get('scene').append(panel);
    expect(after(10, 'opacity')).to.equal(1);
  });

  it('staggers the children that show, and those that come later', async () => {
    const { panel, opacitiesAfter } = await mountRow('enter="fade 100 linear stagger(30)"');
    expect([opacitiesAfter(50), panel.current('opacity')]).to.eql([[0.5, 0.2, 0], 1]);
    expect(opacitiesAfter(500)).to.eql([1, 1, 1]);
    panel.insertAdjacentHTML('beforeend', square('e') + square('f'));
    expect(opacitiesAfter(50)).to.eql([1, 1, 1, 0.5, 0.2]);
  });

  it('staggers the rows of a repeat', async () => {
    const { panel, after } = await mountMoving(
      `<hud-stack id="p" enter="fade 100 linear stagger(30)">
        <hud-repeat items="[1, 2, 3]"><template>${square('row')}</template></hud-repeat></hud-stack>`,
    );
    after(50);
    const alphas = [20, 60, 100].map(
      async (y) => (await pixelAt(panel.closest('hud-stage'), 20, y))[3],
    );
    const [first, second, third] = await Promise.all(alphas);
    expect([first > second, second > 0, third]).to.eql([true, true, 0]);
  });

  it('plays a copy of a clip for each widget that names it, stretched to a duration', async () => {
    const { get, errors, after } = await mountPanel(
      'x="100" enter="drop"',
      square('q', 'x="200" enter="drop 200"') + clipOf(ramp('x', -40, 0, 'relative'), 'id="drop"'),
    );
    expect([after(50), after(0, 'x', get('q')), errors]).to.eql([80, 170, []]);
  });

  it('reports a mistake, and shows the widget', async () => {
    for (const [text, advice] of [
      ['fdae', '"fade"'],
      ['fade soon', '"soon"'],
      ['fade stagger(x)', 'stagger(50)'],
      ['slide-up(far)', 'enter='],
    ]) {
      const { errors, after } = await mountPanel(`enter="${text}"`);
      expect([after(0, 'opacity'), errors.length], text).to.eql([1, 1]);
      expect(errors[0].message).to.contain(advice);
    }
  });
});

describe('dismiss()', () => {
  cleanUpAfterEach();

  it('plays the exit, then hides the widget and lets go', async () => {
    const { panel, after } = await mountPanel('exit="fade slide-left(30) 100 linear"');
    const done = panel.dismiss();
    expect([after(50, 'opacity'), after(0, 'translate-x'), panel.hidden]).to.eql([0.5, -15, false]);
    expect([await hasSettled(done), panel.dismiss() === done]).to.eql([false, true]);
    expect([after(50, 'opacity'), panel.hidden, await hasSettled(done)]).to.eql([1, true, true]);
  });

  it('hides at once without an exit', async () => {
    const { panel } = await mountPanel('');
    const done = panel.dismiss();
    expect([panel.hidden, await hasSettled(done)]).to.eql([true, true]);
  });

  it('takes no press on the way out', async () => {
    const { panel, after } = await mountMoving(
      '<hud-button id="p" exit="fade" width="80" height="40">Go</hud-button>',
    );
    const clicks = record(panel, 'click');
    await mouse.click({ x: 40, y: 20 });
    panel.dismiss();
    after(10);
    await mouse.click({ x: 40, y: 20 });
    expect([clicks.length, panel.hasAttribute('inert')]).to.eql([1, false]);
  });

  it('sets out from where the entrance was, and turns back when the widget is shown', async () => {
    const { panel, after } = await mountPanel(
      'enter="fade slide-up(20) 100 linear" exit="fade 100 linear"',
    );
    after(60);
    const done = panel.dismiss();
    expect([after(0, 'opacity'), after(0, 'translate-y'), after(50, 'opacity')]).to.eql([
      0.6, 8, 0.3,
    ]);
    panel.hidden = false;
    expect([after(0, 'opacity'), after(50, 'opacity'), await hasSettled(done)]).to.eql([
      0.3,
      0.65,
      true,
    ]);
    expect([after(500, 'opacity'), after(0, 'translate-y'), panel.hidden]).to.eql([1, 0, false]);
  });

  it('plays back along a clip that is both ways', async () => {
    const { panel, after } = await mountPanel(
      'enter="way" exit="way reverse"',
      clipOf(ramp('x', -100, 0), 'id="way"'),
    );
    after(60);
    panel.dismiss();
    expect([after(10), after(49), panel.hidden]).to.eql([-50, -99, false]);
    expect([after(1), panel.hidden]).to.eql([0, true]);
  });

  it('waits for the last of a stagger, which reverse starts from the end', async () => {
    const { panel, opacitiesAfter } = await mountRow('exit="fade 100 linear stagger(30) reverse"');
    panel.dismiss();
    expect([opacitiesAfter(110), panel.hidden]).to.eql([[0.5, 0.2, 0], false]);
    expect([opacitiesAfter(50), panel.hidden]).to.eql([[1, 1, 1], true]);
  });

  it('settles when the widget is hidden or removed, with its scene or its stage too', async () => {
    const cuts = [
      (panel) => panel.remove(),
      (panel) => (panel.hidden = true),
      (panel) => (panel.parentElement.hidden = true),
      (panel) => panel.parentElement.remove(),
      (panel) => panel.closest('hud-stage').remove(),
    ];
    for (const cut of cuts) {
      const { stage, panel, after } = await mountPanel('exit="fade"');
      const done = panel.dismiss();
      after(50);
      cut(panel);
      await stage.settled;
      expect([await hasSettled(done), panel.hidden, panel.current('opacity')], String(cut)).to.eql([
        true,
        true,
        1,
      ]);
    }
  });
});

describe('a scene', () => {
  cleanUpAfterEach();

  it('turns round when it is closed on its way in, and shown on its way out', async () => {
    const { get, after } = await mountMoving(square('p'));
    const scene = Object.assign(get('scene'), {
      hidden: true,
      enter: 'fade 100 linear',
      exit: 'fade 100 linear',
    });
    scene.show();
    expect(after(60, 'opacity', scene)).to.equal(0.6);
    scene.close();
    expect(after(50, 'opacity', scene)).to.equal(0.3);
    scene.show();
    expect([after(0, 'opacity', scene), after(50, 'opacity', scene)]).to.eql([0.3, 0.65]);
    expect([after(500, 'opacity', scene), scene.hidden]).to.eql([1, false]);
  });
});
