import { expect } from 'chai';
import * as fc from 'fast-check';
import { unmountStages } from '../../src/addons/testing/index.js';
import { addToPage, cleanUpAfterEach } from '../support/scenario.js';
import { clipOf, key, mountMoving, square, track } from './support.js';

const fraction = fc.integer({ min: 0, max: 100 }).map((hundredths) => hundredths / 100);
const whole = fc.integer({ min: -200, max: 200 });
const byte = fc.integer({ min: 0, max: 255 });

const easing = fc.oneof(
  fc.constantFrom('linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out', 'step-start', 'step-end'),
  fc
    .tuple(fraction, fraction, fraction, fraction)
    .map(([a, b, c, d]) => `cubic-bezier(${a}, ${3 * b - 1}, ${c}, ${3 * d - 1})`),
  fc
    .tuple(
      fc.integer({ min: 2, max: 6 }),
      fc.constantFrom('start', 'end', 'jump-start', 'jump-end', 'jump-none', 'jump-both'),
    )
    .map((terms) => `steps(${terms.join()})`),
  fc
    .array(fc.tuple(fraction, fc.array(fc.nat(100), { maxLength: 2 })), {
      minLength: 2,
      maxLength: 5,
    })
    .map((stops) => stops.map(([y, xs]) => [y, ...xs.map((x) => `${x}%`)].join(' ')))
    .map((stops) => `linear(${stops.join(', ')})`),
);

/** Keys in order of time, the first at 0. */
function keysOf(value) {
  const segment = fc.record({ length: fc.integer({ min: 1, max: 300 }), value, easing });
  return fc.array(segment, { minLength: 2, maxLength: 5 }).map((segments) => {
    let at = 0;
    return segments.map((part, index) => ({ ...part, at: index ? (at += part.length) : 0 }));
  });
}

const moments = fc.array(fraction, { minLength: 8 });
/** Keeps moments off the edges of steps, where the two may round differently. */
const NUDGE = 0.0137;

const markup = (keys) => keys.map((k) => key(k.at, k.value, k.easing)).join('');
const withUnit = (value) => (typeof value === 'number' ? `${value}px` : value);

function holds(...terms) {
  const property = fc.asyncProperty(...terms).afterEach(unmountStages);
  return fc.assert(property, { seed: 7, numRuns: 60 });
}

describe("beside the browser's own Web Animations", function () {
  this.timeout(60_000);
  cleanUpAfterEach();

  let oracle;
  beforeEach(() => {
    // As wide as the stage, so that percentages agree.
    oracle = addToPage(
      '<div style="position: absolute; width: 400px"><div style="position: absolute; left: 7px"></div></div>',
    ).firstElementChild;
  });

  function animate(property, keys, options) {
    for (const earlier of oracle.getAnimations()) earlier.cancel();
    const duration = keys.at(-1).at;
    const animation = oracle.animate(
      keys.map((k) => ({
        offset: k.at / duration,
        [property]: withUnit(k.value),
        easing: k.easing,
      })),
      { duration, fill: 'both', ...options },
    );
    animation.pause();
    return animation;
  }
  const left = () => parseFloat(getComputedStyle(oracle).left);

  it('a clip has the same lengths, absolute or relative, from keys in any order', () => {
    const length = fc.oneof(
      whole,
      fc.nat(50).map((percent) => `${percent}%`),
    );
    return holds(keysOf(length), fc.boolean(), moments, async (keys, isRelative, times) => {
      const shuffled = keys.toSorted((a, b) => a.length - b.length);
      const content = track('x', markup(shuffled), isRelative ? 'relative' : '');
      const { clip, panel, errors } = await mountMoving(square('p', 'x="7"', clipOf(content, '')));
      const animation = animate('left', keys, { composite: isRelative ? 'add' : 'replace' });
      expect(errors).to.eql([]);
      for (const time of times) {
        clip.currentTime = animation.currentTime = time * clip.duration + NUDGE;
        expect(panel.bounds.x).to.be.closeTo(left(), 0.05);
      }
    });
  });

  it('a clip has the same colours', () => {
    const color = fc.tuple(byte, byte, byte, fc.constantFrom(0.2, 0.6, 1));
    const colors = keysOf(color.map((terms) => `rgba(${terms.join(', ')})`));
    const channels = (css) => [...css.match(/[\d.]+/g).map(Number), 1].slice(0, 4);
    return holds(colors, moments, async (keys, times) => {
      const { clip, panel } = await mountMoving(
        square('p', '', clipOf(track('background', markup(keys)), '')),
      );
      const animation = animate('backgroundColor', keys);
      for (const time of times) {
        clip.currentTime = animation.currentTime = time * clip.duration + NUDGE;
        const ours = channels(panel.current('background'));
        const theirs = channels(getComputedStyle(oracle).backgroundColor);
        expect(ours[3]).to.be.closeTo(theirs[3], 0.005);
        if (theirs[3] > 0.01)
          for (const at of [0, 1, 2]) expect(ours[at]).to.be.closeTo(theirs[at], 1);
      }
    });
  });

  it('a clip loops and plays at a rate as they do', () => {
    const steps = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 6, maxLength: 12 });
    const loop = fc.constantFrom('none', 'repeat', 'ping-pong');
    const rate = fc.constantFrom(0.5, 1, 3);
    return holds(keysOf(whole), loop, rate, steps, async (keys, mode, speed, deltas) => {
      const attributes = `autoplay loop="${mode}" playback-rate="${speed}"`;
      const { after } = await mountMoving(
        square('p', '', clipOf(track('x', markup(keys)), attributes)),
      );
      const animation = animate('left', keys, {
        iterations: mode === 'none' ? 1 : Infinity,
        direction: mode === 'ping-pong' ? 'alternate' : 'normal',
      });
      let time = 0;
      for (const delta of deltas) {
        animation.currentTime = speed * (time += delta + NUDGE);
        expect(after(delta + NUDGE)).to.be.closeTo(left(), 0.05);
      }
    });
  });

  it('a tween has the same values', () => {
    const values = fc.array(whole, { minLength: 2, maxLength: 4 });
    const timing = fc.record({
      duration: fc.integer({ min: 50, max: 400 }),
      delay: fc.nat(99),
      easing,
    });
    return holds(values, timing, async (path, options) => {
      const { panel, after } = await mountMoving(square('p'));
      for (const earlier of oracle.getAnimations()) earlier.cancel();
      const animation = oracle.animate({ left: path.map(withUnit) }, { ...options, fill: 'both' });
      animation.pause();
      panel.tween({ x: path }, options);
      let time = options.delay;
      after(time);
      for (const step = 17 + NUDGE; time + step < options.delay + options.duration;) {
        animation.currentTime = time += step;
        expect(after(step)).to.be.closeTo(left(), 0.05);
      }
    });
  });

  it('a transition turns round as a CSS transition does', () => {
    const smooth = fc.constantFrom('linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out');
    const change = fc.tuple(fc.constantFrom(0, 100, 250), fc.integer({ min: 1, max: 150 }));
    return holds(smooth, fc.array(change, { minLength: 4 }), async (curve, changes) => {
      const { panel, after } = await mountMoving(square('p', `transition="x 300 ${curve}"`));
      // A new one, since WebKit lets a cancelled transition shorten the next.
      oracle = addToPage('<div style="position: absolute; left: 0"></div>');
      left();
      oracle.style.transition = `left 300ms ${curve}`;
      for (const [target, wait] of changes) {
        panel.x = target;
        oracle.style.left = `${target}px`;
        for (const running of oracle.getAnimations()) {
          running.pause();
          running.currentTime += wait;
          if (running.currentTime >= running.effect.getComputedTiming().endTime) running.finish();
        }
        expect(after(wait)).to.be.closeTo(left(), 0.1);
      }
    });
  });
});
