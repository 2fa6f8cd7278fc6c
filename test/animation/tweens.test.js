import { expect } from 'chai';
import { cleanUpAfterEach } from '../support/scenario.js';
import { clipOf, hasSettled, mountMoving, ramp, square } from './support.js';

const BRIEF = { duration: 100 };
const mountPanel = (attributes = '', content = '') =>
  mountMoving(square('p', `x="20" ${attributes}`, content));

describe('a tween', () => {
  cleanUpAfterEach();

  it('overrides while it runs, then writes its last value and lets go', async () => {
    const { panel, after } = await mountPanel();
    const { finished } = panel.tween({ opacity: [1, 0], 'translate-x': 10, translateY: 20 }, BRIEF);
    expect([after(25, 'opacity'), after(0, 'translateX'), after(0, 'translate-y')]).to.eql([
      0.75, 2.5, 5,
    ]);
    expect([panel.opacity, await hasSettled(finished)]).to.eql([1, false]);
    after(75);
    expect([panel.opacity, panel.translateX, await hasSettled(finished)]).to.eql([0, 10, true]);
    panel.opacity = 0.5;
    expect(panel.current('opacity')).to.equal(0.5);
  });

  it('shows its first value through its delay, and takes a lone value from where it then is', async () => {
    const { panel, after } = await mountPanel();
    panel.tween({ y: [5, 15], x: 100 }, { duration: 100, delay: 50 });
    expect([after(40, 'y'), after(0)]).to.eql([5, 20]);
    panel.x = 0;
    expect([after(60, 'y'), after(0)]).to.eql([10, 50]);
  });

  it('finishes or cancels at once, and only once', async () => {
    const { panel, after } = await mountPanel();
    const cancelled = panel.tween({ x: 100 }, BRIEF);
    after(50);
    cancelled.cancel();
    cancelled.finish();
    expect([panel.x, after(100), await hasSettled(cancelled.finished)]).to.eql([20, 20, true]);
    const finished = panel.tween({ x: 100 }, { delay: 500 });
    finished.finish();
    expect([panel.x, after(0), await hasSettled(finished.finished)]).to.eql([100, 100, true]);
  });

  it('takes over from an earlier one without a jump, and leaves it its other properties', async () => {
    const { panel, after } = await mountPanel();
    const earlier = panel.tween({ x: 120, y: 100 }, BRIEF);
    after(50);
    panel.tween({ x: 0 }, BRIEF);
    expect([after(0), after(10), after(0, 'y')]).to.eql([70, 63, 60]);
    after(200);
    expect([panel.x, panel.y, await hasSettled(earlier.finished)]).to.eql([0, 100, true]);
  });

  it('turns round from where it is when it is given the way back', async () => {
    const { panel, after } = await mountPanel();
    const fadeIn = panel.tween({ opacity: [0, 1] }, BRIEF);
    after(40);
    panel.tween({ opacity: [1, 0] }, BRIEF);
    expect([after(0, 'opacity'), after(50, 'opacity')]).to.eql([0.4, 0.2]);
    expect(await hasSettled(fadeIn.finished)).to.equal(true);
  });

  it('keeps its speed as a spring', async () => {
    const { panel, after } = await mountPanel();
    const options = { duration: 1000, easing: 'spring(0.2)' };
    panel.tween({ x: 1000 }, options);
    const [before, at] = [after(99), after(1)];
    panel.tween({ x: 0 }, options);
    expect(at - before).to.be.above(2);
    expect(after(1) - at).to.be.closeTo(at - before, 0.1);
    expect(after(999)).to.equal(0);
  });

  it('takes as long as a physical spring does', async () => {
    const { panel, after } = await mountPanel('y="0"');
    panel.tween({ y: 100 }, { easing: 'spring(100, 20)' });
    // Critically damped at 10 radians a second: 1 - (1 + 10t) e^(-10t).
    expect(after(200, 'y')).to.be.closeTo(100 * (1 - 3 * Math.exp(-2)), 0.05);
  });

  it('sets out from the size and the colour that are seen', async () => {
    const { panel, after } = await mountMoving(
      `<hud-skin data='{"styles": {"stack": {"background": "red"}}}'></hud-skin><hud-stack id="p">${square('q')}</hud-stack>`,
    );
    panel.tween({ width: 140, background: 'blue' }, BRIEF);
    expect([after(50, 'width'), after(0, 'background')]).to.eql([90, 'rgba(128, 0, 128, 1)']);
  });

  it('lies over a clip that was played before it', async () => {
    const { panel, after } = await mountPanel('', clipOf(ramp('x', 50, 50)));
    panel.tween({ x: 150 }, BRIEF);
    expect([after(50), after(50), panel.x]).to.eql([100, 50, 150]);
  });

  it('ends when its widget, its scene or its stage is removed, but not on a move', async () => {
    for (const selector of ['hud-panel', 'hud-scene', 'hud-stage']) {
      const { get, panel, after } = await mountPanel();
      const { finished } = panel.tween({ x: 120 }, BRIEF);
      after(10);
      get('scene').append(panel);
      expect([await hasSettled(finished), after(10)]).to.eql([false, 40]);
      panel.closest(selector).remove();
      expect([await hasSettled(finished), panel.x], selector).to.eql([true, 120]);
    }
  });

  it('ends on a widget that is on no stage', async () => {
    const panel = document.createElement('hud-panel');
    expect([await hasSettled(panel.tween({ x: 5 }).finished), panel.x]).to.eql([true, 5]);
  });

  it('throws on a wrong call, before it changes anything', async () => {
    const { panel, after } = await mountPanel();
    expect(() => panel.tween({ x: 1, opactiy: 0 })).to.throw('Did you mean "opacity"');
    expect(() => panel.tween({ x: [1, 'far'] })).to.throw('x: "far"');
    expect(() => panel.tween({ x: 1 }, { duraton: 5 })).to.throw('Did you mean "duration"');
    expect(() => panel.tween({ x: 1 }, { duration: -5 })).to.throw('duration');
    expect(() => panel.tween({ x: 1 }, { easing: 'bouncy' })).to.throw('an easing');
    expect(() => panel.tween({ x: 1 }, 300)).to.throw('two objects');
    expect(after(500)).to.equal(20);
  });
});
