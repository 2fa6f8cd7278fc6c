import { expect } from 'chai';
import fc from 'fast-check';
import {
  connectPad,
  countStalePixels,
  disconnectPads,
  mountStage,
  unmountStages,
} from '../../src/addons/testing/index.js';
import { CORE } from '../../src/elements/base/declarations.js';
import { cleanUpAfterEach } from '../support/scenario.js';

const SCENES = `
  <hud-scene id="scene">
    <hud-stack gap="8">
      <hud-button id="a" context-menu="m" tooltip="A" initial-focus>A</hud-button>
      <hud-select id="s" context-menu="m" tooltip="S">
        <hud-option id="one">One</hud-option><hud-option id="two" tooltip="2">Two</hud-option>
      </hud-select>
      <hud-button>Always here</hud-button>
    </hud-stack>
    <hud-menu id="m">
      <hud-menu-item id="sub" text="Sub"><hud-menu-item id="leaf">Leaf</hud-menu-item></hud-menu-item>
      <hud-menu-item id="ask" command="show" commandfor="dialog">Ask</hud-menu-item>
    </hud-menu>
  </hud-scene>
  <hud-scene id="dialog" modal hidden>
    <hud-button context-menu="m" command="close">OK</hud-button>
  </hud-scene>`;
const IDS = ['a', 's', 'one', 'two', 'm', 'sub', 'leaf', 'ask'];
const BUTTONS = { accept: 0, cancel: 1, context: 3, up: 12, down: 13, left: 14, right: 15 };

const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.tuple(
      fc.constantFrom('accept', 'context', ...Object.keys(BUTTONS)),
      fc.constantFrom(0, 0, 1),
    ),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constantFrom('hidden', 'disabled', 'move', 'remove', 'wait'),
      fc.constantFrom(...IDS),
    ),
  },
);

describe('popups under two players and a changing page', () => {
  cleanUpAfterEach();
  afterEach(disconnectPads);

  it('never lose focus, leave stale pixels, or keep frames running', async function () {
    this.timeout(120_000);
    let opened = 0;
    const walk = async (steps) => {
      unmountStages();
      disconnectPads();
      const { stage, get, errors } = await mountStage(SCENES);
      const widgets = Object.fromEntries(IDS.map((id) => [id, get(id)]));
      const pads = [connectPad(), connectPad()];
      stage.input.assign(pads[1].device, 1);
      const { pipeline } = get('scene')[CORE].scope.stage;
      for (const [what, whom] of steps) {
        const widget = widgets[whom];
        if (what in BUTTONS) pads[whom].tap(BUTTONS[what], stage);
        else if (what === 'wait') stage.tick(600);
        else if (what === 'move') widget.parentNode?.append(widget);
        else if (what === 'remove') widget.remove();
        else widget[what] = !widget[what];
        await stage.settled;
        opened += pipeline.popups.length;
        for (const player of [0, 1]) {
          expect(stage.focusOf(player)?.checkVisibility(), `focus of ${player}`).to.equal(true);
        }
        expect(stage.focusOf(0).matches(':focus'), "the page's focus").to.equal(true);
      }
      expect(await countStalePixels(stage)).to.equal(0);
      disconnectPads();
      stage.tick(2000);
      await stage.settled;
      expect(pipeline.isDirty || pipeline.isAnimating).to.equal(false);
      expect(errors.filter(({ code }) => code !== 'unknown-id').map(String)).to.eql([]);
    };
    const walks = fc.array(step, { minLength: 5, maxLength: 40, size: 'max' });
    await fc.assert(fc.asyncProperty(walks, walk), { seed: 6, numRuns: 40 });
    expect(opened).to.be.above(100);
  });
});
