import { accessibilityTree, centerOf, keyboard, mouse } from '../../src/addons/testing/index.js';

/** The text, or else the id, of a player's focused widget. */
export function focused(stage, player = 0) {
  const widget = stage.focusOf(player);
  return widget?.label ?? widget?.id;
}

/** Presses keys in turn, as in `press('Enter ArrowDown')`. */
export async function press(keys) {
  for (const key of keys.split(' ')) await keyboard.press(key);
}

export async function clickOn(stage, widget, options) {
  await stage.settled;
  await mouse.click(centerOf(widget), options);
  await stage.settled;
}

/** What a screen reader finds with a role. */
export async function withRole(stage, role) {
  await stage.settled;
  return (await accessibilityTree()).filter((node) => node.role === role);
}

export async function namesOf(stage, role) {
  return (await withRole(stage, role)).map(({ name }) => name);
}

/** The tooltips that show. */
export function tooltipsOf(stage) {
  return [...stage.querySelectorAll('hud-scene')].flatMap((scene) => [
    ...scene.shadowRoot.querySelectorAll('[role="tooltip"]:popover-open'),
  ]);
}

export async function pass(stage, ms) {
  stage.tick(ms);
  await stage.settled;
}
