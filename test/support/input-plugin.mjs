import { saveScreenshot } from './screenshot.mjs';

const COMMANDS = {
  'mouse-move': ({ mouse }, { point, steps }) => mouse.move(point, steps),
  'mouse-down': ({ mouse }, { button, count }) => mouse.down(button, count),
  'mouse-up': ({ mouse }, { button }) => mouse.up(button),
  'mouse-wheel': ({ mouse }, deltas) => mouse.wheel(deltas),

  'touch-start': ({ touchscreen }, { point, id }) => touchscreen.start(point, id),
  'touch-move': ({ touchscreen }, { point, id }) => touchscreen.move(point, id),
  'touch-end': ({ touchscreen }, { id }) => touchscreen.end(id),
  'touch-cancel': ({ touchscreen }) => touchscreen.cancel(),
  'touch-tap': ({ touchscreen }, { point }) => touchscreen.tap(point),

  'key-down': ({ keyboard }, { key }) => keyboard.down(key),
  'key-up': ({ keyboard }, { key }) => keyboard.up(key),
  'key-press': ({ keyboard }, { chord }) => keyboard.press(chord),
  'key-type': ({ keyboard }, { text }) => keyboard.type(text),
  'key-compose': (driver, { text, replacing }) => driver.compose(text, replacing),
  'key-insert': (driver, { text }) => driver.insert(text),

  lacks: (driver) => driver.lacks,
  'reset-input': (driver) => driver.resetInput(),
  'set-pixel-ratio': (driver, { ratio }) => driver.setPixelRatio(ratio),
  'set-viewport-size': (driver, size) => driver.changeViewport(size),
  'emulate-media': (driver, features) => driver.emulateMedia(features),
  'accessibility-tree': (driver) => driver.accessibilityTree(),
  'collect-garbage': (driver) => driver.collectGarbage(),
  'save-screenshot': (driver, { name }) => saveScreenshot(driver, name),
};

/** The server's half of `src/addons/testing/input.ts`. */
export function inputPlugin() {
  return {
    name: 'hudlit-input',

    async executeCommand({ command, payload, session }) {
      const [prefix, name] = command.split(':');
      if (prefix !== 'hudlit' || !Object.hasOwn(COMMANDS, name)) return undefined;

      try {
        return { result: await COMMANDS[name](session.browser.driverOf(session.id), payload) };
      } catch (error) {
        // Thrown in the test that called; thrown here, the runner would log it as well.
        return { error: error.message };
      }
    },
  };
}
