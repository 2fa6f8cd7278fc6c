import { expect } from 'chai';
import { centerOf, keyboard, mountScene, mouse, touch } from '../../src/addons/testing/index.js';
import { addToPage, cleanUpAfterEach, record } from '../support/scenario.js';

/** A stage two closed shadow roots deep, with a field of the page beside it. */
async function mountShut() {
  const mounted = await mountScene(`<hud-stack>
    <hud-button id="play" initial-focus>Play</hud-button>
    <hud-button id="quit">Quit</hud-button>
    <hud-text-input id="name"></hud-text-input></hud-stack>`);
  const outer = addToPage('<div></div>').attachShadow({ mode: 'closed' });
  outer.innerHTML = '<div></div><input style="position: absolute; left: 450px">';
  outer.firstChild.attachShadow({ mode: 'closed' }).append(mounted.stage);
  await mounted.stage.settled;
  return { ...mounted, beside: outer.lastChild };
}

describe('a stage in a closed shadow root', () => {
  cleanUpAfterEach();

  it('is worked by keys and by the mouse', async () => {
    const { stage, get } = await mountShut();
    const clicks = record(stage, 'click', ({ target }) => target.id);
    for (const key of ['Enter', 'ArrowDown', 'Enter']) await keyboard.press(key);
    await mouse.click(centerOf(get('play')));
    await keyboard.press('Enter');
    expect(clicks).to.eql(['play', 'quit', 'play', 'play']);
  });

  for (const [name, press] of Object.entries({ mouse: mouse.click, finger: touch.tap })) {
    it(`leaves its field a ${name}'s native press, and the keys that follow`, async () => {
      const { get } = await mountShut();
      const presses = [];
      window.addEventListener('pointerdown', (event) => presses.push(event), {
        capture: true,
        once: true,
      });
      await press(centerOf(get('name')));
      await keyboard.type('a b');
      expect([presses[0].defaultPrevented, get('name').value]).to.eql([false, 'a b']);
    });
  }

  it('leaves its keys to a field beside it', async () => {
    const { stage, beside } = await mountShut();
    stage.keyboard = 'window';
    await mouse.click(centerOf(beside));
    await keyboard.type('a b');
    expect([beside.value, stage.focusOf(0)]).to.eql(['a b', null]);
  });
});
