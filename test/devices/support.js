import { disconnectPads, resetInput, unmountStages } from '../../src/addons/testing/index.js';

/** Buttons of the standard gamepad, by their names on an Xbox pad. */
export const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  rt: 7,
  menu: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export const PLAYSTATION =
  'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)';
export const NINTENDO = 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)';

export const MENU = `
  <hud-stack x="10" y="10" gap="10">
    <hud-button id="a" initial-focus>A</hud-button>
    <hud-button id="b">B</hud-button>
    <hud-button id="c">C</hud-button>
  </hud-stack>`;

export const GAME_ACTIONS = '{"jump": ["Space", "button:0"], "fire": ["KeyF", "button:7"]}';

export async function cleanUp() {
  unmountStages();
  disconnectPads();
  await resetInput();
}

/** A list that grows by what `describe` makes of each event of a type. */
export function record(target, type, describe = (event) => event) {
  const heard = [];
  target.addEventListener(type, (event) => heard.push(describe(event)));
  return heard;
}

export function recordActions(target) {
  return record(target, 'hud-action', ({ action, phase }) => `${action} ${phase}`);
}

export function recordPresses(target) {
  const actions = [];
  target.addEventListener('hud-action', ({ action, phase }) => {
    if (phase === 'press') actions.push(action);
  });
  return actions;
}

export function focusedId(stage, player = 0) {
  return stage.focusOf(player)?.id;
}

/** What a screen reader finds in a widget, beside the text between its tags. */
export async function spoken(widget) {
  const stage = widget.closest('hud-stage');
  stage.tick(0);
  await stage.settled;
  return widget.shadowRoot.textContent.trim();
}

export function nextFrame() {
  return new Promise(requestAnimationFrame);
}
