import { accessibilityTree } from './accessibility-tree.mjs';
import { driverOf } from './page-driver.mjs';
import { saveScreenshot } from './screenshot.mjs';

/** Wraps a command whose effect reaches the page only with a frame. */
function thenFrame(command) {
  return async (driver, payload) => {
    await command(driver, payload);
    await driver.frame();
  };
}

/** The compositor drops wheel and touch input unless a frame has told it of the listeners. */
function betweenFrames(command) {
  return thenFrame(async (driver, payload) => {
    await driver.frame();
    await command(driver, payload);
  });
}

const COMMANDS = {
  'mouse-move': ({ mouse }, { point, steps }) => mouse.move(point, steps),
  'mouse-down': ({ mouse }, { button, count }) => mouse.down(button, count),
  'mouse-up': ({ mouse }, { button }) => mouse.up(button),
  'mouse-wheel': betweenFrames(({ mouse }, deltas) => mouse.wheel(deltas)),

  'touch-start': betweenFrames(({ touchscreen }, { point, id }) => touchscreen.start(point, id)),
  'touch-move': thenFrame(({ touchscreen }, { point, id }) => touchscreen.move(point, id)),
  'touch-end': thenFrame(({ touchscreen }, { id }) => touchscreen.end(id)),
  'touch-cancel': thenFrame(({ touchscreen }) => touchscreen.cancel()),
  'touch-tap': betweenFrames(({ touchscreen }, { point }) => touchscreen.tap(point)),

  'key-down': ({ keyboard }, { key }) => keyboard.down(key),
  'key-up': ({ keyboard }, { key }) => keyboard.up(key),
  'key-press': ({ keyboard }, { chord }) => keyboard.press(chord),
  'key-type': ({ keyboard }, { text }) => keyboard.type(text),
  'key-compose': ({ session }, { text, replacing: [replacementStart, replacementEnd] = [] }) => {
    const selection = { selectionStart: text.length, selectionEnd: text.length };
    const replaced = { replacementStart, replacementEnd };
    return session.send('Input.imeSetComposition', { text, ...selection, ...replaced });
  },
  'key-insert': ({ session }, { text }) => session.send('Input.insertText', { text }),

  'reset-input': thenFrame((driver) => driver.resetInput()),
  'set-pixel-ratio': thenFrame((driver, { ratio }) => driver.setPixelRatio(ratio)),
  'set-viewport-size': thenFrame((driver, size) => driver.changeViewport(size)),
  'emulate-media': thenFrame((driver, features) => driver.emulateMedia(features)),
  'accessibility-tree': ({ session }) => accessibilityTree(session),
  'collect-garbage': ({ session }) => session.send('HeapProfiler.collectGarbage'),
  'save-screenshot': ({ page }, { name }) => saveScreenshot(page, name),
};

/** The server's half of `src/addons/testing/input.ts`. */
export function inputPlugin() {
  return {
    name: 'hudlit-input',

    async executeCommand({ command, payload, session }) {
      const [prefix, name] = command.split(':');
      if (prefix !== 'hudlit' || !Object.hasOwn(COMMANDS, name)) return undefined;

      const driver = await driverOf(session.browser.getPage(session.id));
      try {
        return { result: await COMMANDS[name](driver, payload) };
      } catch (error) {
        // Thrown in the test that called; thrown here, the runner would log it as well.
        return { error: error.message };
      }
    },
  };
}
