import { expect } from 'chai';
import * as fc from 'fast-check';
import { connectPad, disconnectPads } from '../../src/addons/testing/gamepad.js';
import {
  keyboard,
  mountStage,
  mouse,
  resetInput,
  touch,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { cleanUpAfterEach, listen } from '../support/scenario.js';

const buttons = (count) => '<hud-button height="40"></hud-button>'.repeat(count);

// The first button of each scene is never taken away, so there is always somewhere for focus to be.
const STAGE = `
  <hud-skin data='{"styles": {"widget": {"states": {"pressed": {"background": "#f0f"}}},
    "button": {"states": {"pressed": {"background": "#f0f"}}}, "slider": {"states": {"pressed": {"background": "#f0f"}}}}}'></hud-skin>
  <hud-scene id="menu"><hud-button class="fixed" initial-focus y="250" width="100"></hud-button>
    <hud-stack width="190" gap="4">${buttons(4)}<hud-slider></hud-slider></hud-stack>
    <hud-scroll-view x="200" width="200" height="280"><hud-stack width="100%">${buttons(12)}</hud-stack></hud-scroll-view>
  </hud-scene>
  <hud-scene id="dialog" modal hidden exit="fade 40">
    <hud-stack x="100" y="40" width="200"><hud-button class="fixed" height="40"></hud-button>${buttons(3)}</hud-stack>
    <hud-on action="cancel"><hud-do command="close"></hud-do></hud-on>
  </hud-scene>`;

const point = fc.record({
  x: fc.integer({ min: 1, max: 399 }),
  y: fc.integer({ min: 1, max: 299 }),
});
const kind = (...names) => fc.constantFrom(...names);
const step = fc.oneof(
  fc.record({ kind: kind('mouse', 'move', 'tap'), point }),
  fc.record({ kind: kind('finger', 'slide'), point, id: kind(1, 2) }),
  fc.record({
    kind: kind('key'),
    key: kind('Enter', 'Space', 'Escape', 'ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight'),
  }),
  fc.record({ kind: kind('pad'), button: kind(0, 1, 12, 13, 14, 15) }),
  fc.record({ kind: kind('remove', 'restore', 'hidden', 'disabled'), pick: fc.nat(99) }),
  fc.record({ kind: kind('show', 'close', 'tick') }),
);

/** Plays steps on a stage. A step with a button, a key or a finger toggles whether that is down. */
function walker(stage, pad) {
  const held = new Map();
  const removed = [];
  const dialog = stage.querySelector('#dialog');
  const counts = { accepts: 0 };
  const toggle = (name, press, release) => {
    if (held.delete(name)) return release();
    held.set(name, release);
    if (['Enter', 'Space', 'pad 0'].includes(name)) counts.accepts++;
    return press();
  };
  const pickFrom = (pick) => {
    const widgets = stage.querySelectorAll('hud-button:not(.fixed), hud-slider, hud-scroll-view');
    return widgets[pick % widgets.length] ?? document.createElement('div');
  };
  const poll = (change) => () => {
    change();
    stage.tick(16);
  };
  const actions = {
    move: ({ point }) => mouse.move(point),
    mouse: ({ point }) =>
      toggle(
        'mouse',
        () => mouse.move(point).then(() => mouse.down()),
        () => mouse.up(),
      ),
    tap: ({ point }) => touch.tap(point),
    finger: ({ point, id }) =>
      toggle(
        id,
        () => touch.start(point, id),
        () => touch.end(id),
      ),
    slide: ({ point, id }) => held.has(id) && touch.move(point, id),
    key: ({ key }) =>
      toggle(
        key,
        () => keyboard.down(key),
        () => keyboard.up(key),
      ),
    pad: ({ button }) =>
      toggle(
        `pad ${button}`,
        poll(() => pad.down(button)),
        poll(() => pad.up(button)),
      ),
    hidden: ({ pick }) => pickFrom(pick).toggleAttribute('hidden'),
    disabled: ({ pick }) => pickFrom(pick).toggleAttribute('disabled'),
    remove({ pick }) {
      const widget = pickFrom(pick);
      removed.push([widget.parentElement, widget]);
      widget.remove();
    },
    restore() {
      const [parent, widget] = removed.shift() ?? [];
      parent?.append(widget);
    },
    show: () => void dialog.show(),
    close: () => dialog.close(),
    tick: () => stage.tick(30),
  };
  return {
    counts,
    take: (next) => actions[next.kind](next),
    async letGo() {
      for (const release of held.values()) await release();
    },
  };
}

/** Follows each widget's presses. It listens on the widgets themselves, which may be removed. */
function watchPresses(stage) {
  const open = new Set();
  const seen = { clicks: 0, cancels: 0 };
  [...stage.querySelectorAll('hud-button, hud-slider, hud-scroll-view')].forEach(
    (widget, index) => {
      listen(widget, 'hud-pointer', ({ target, phase, pointerId }) => {
        if (target !== widget) return;
        if (phase === 'down' || phase === 'dragstart') open.add(`${index} ${pointerId}`);
        if (['click', 'dragend', 'cancel'].includes(phase)) open.delete(`${index} ${pointerId}`);
        if (phase === 'cancel') seen.cancels++;
      });
    },
  );
  listen(stage, 'click', () => seen.clicks++);
  return { open, seen };
}

describe('a random walk of input and changes', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('never leaves a stuck press, a lost focus or a doubled click', async () => {
    const totals = { clicks: 0, cancels: 0 };
    const walk = async (steps) => {
      unmountStages();
      disconnectPads();
      await resetInput();
      const { stage, errors } = await mountStage(STAGE, { attributes: { keyboard: 'window' } });
      const { take, letGo, counts } = walker(stage, connectPad());
      const { open, seen } = watchPresses(stage);
      stage.tick(16);
      for (const next of steps) {
        const before = { clicks: seen.clicks, accepts: counts.accepts };
        await take(next);
        const mayClick =
          ['mouse', 'tap', 'finger'].includes(next.kind) || counts.accepts > before.accepts;
        expect(seen.clicks - before.clicks).to.be.at.most(mayClick ? 1 : 0);
        const focused = stage.focusOf(0);
        expect(focused?.isConnected).to.equal(true);
        expect(focused.closest('[hidden], [disabled], [inert]')).to.equal(null);
      }
      await letGo();
      await keyboard.press('ArrowDown');
      await stage.settled;
      const pixels = new Uint32Array((await stage.snapshot()).data.buffer);
      expect([[...open], pixels.includes(0xffff00ff), errors]).to.eql([[], false, []]);
      expect(document.activeElement).to.equal(stage.focusOf(0));
      totals.clicks += seen.clicks;
      totals.cancels += seen.cancels;
    };
    const steps = fc.array(step, { minLength: 70, maxLength: 70 });
    await fc.assert(fc.asyncProperty(steps, walk), {
      seed: 11,
      numRuns: 8,
      unbiased: true,
      endOnFailure: true,
      includeErrorInReport: true,
    });
    expect(totals.clicks).to.be.above(15);
    expect(totals.cancels).to.be.above(2);
  }).timeout(100_000);
});
