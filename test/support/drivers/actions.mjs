// Input devices over WebDriver's actions. `perform` takes a list of input sources with their actions.

const BUTTONS = ['left', 'middle', 'right', 'back', 'forward'];

/** From the WebDriver specification's table of keys. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  '\n': '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Insert: '\uE016',
  Delete: '\uE017',
  Meta: '\uE03D',
  ShiftRight: '\uE050',
  ControlRight: '\uE051',
  AltRight: '\uE052',
  ...{ Semicolon: ';', Equal: '=', Comma: ',', Minus: '-', Period: '.', Slash: '/', Quote: "'" },
  ...{ Backquote: '`', BracketLeft: '[', BracketRight: ']', Backslash: '\\' },
};

/** What the specification has no way to ask for. */
export const BEYOND_ACTIONS = [
  'a press without pressure',
  'cancelling a touch',
  'IME',
  'the ContextMenu key',
];

function valueOf(key) {
  const [, character] = /^(?:Key|Digit)(.)$/.exec(key) ?? [];
  if (character) return character.toLowerCase();
  const [, number] = /^F(\d+)$/.exec(key) ?? [];
  if (number) return String.fromCharCode(0xe030 + Number(number));

  const value = KEYS[key.replace(/(?<=Shift|Control|Alt|Meta)Left$/, '')] ?? key;
  if ([...value].length !== 1) throw new Error(`Unknown key: "${key}"`);
  return value;
}

/** In the shape of Puppeteer's keyboard. */
export function actionKeys(perform) {
  const send = (actions) => perform([{ type: 'key', id: 'keyboard', actions }]);
  const down = (key) => ({ type: 'keyDown', value: valueOf(key) });
  const up = (key) => ({ type: 'keyUp', value: valueOf(key) });
  return {
    down: (key) => send([down(key)]),
    up: (key) => send([up(key)]),
    type: (text) => send([...text].flatMap((character) => [down(character), up(character)])),
  };
}

export class ActionMouse {
  #perform;
  #parkingPlace;
  #point = { x: 0, y: 0 };
  #held = new Set();
  #used = false;

  /** No action may leave the viewport, so `parkingPlace` gives its far corner. */
  constructor(perform, parkingPlace) {
    this.#perform = perform;
    this.#parkingPlace = parkingPlace;
  }

  async move({ x, y }, steps = 1) {
    const from = this.#point;
    const moves = Array.from({ length: steps }, (_, index) => ({
      type: 'pointerMove',
      duration: 0,
      x: from.x + ((x - from.x) * (index + 1)) / steps,
      y: from.y + ((y - from.y) * (index + 1)) / steps,
    }));
    this.#used = true;
    await this.#send(moves);
    this.#point = { x, y };
  }

  /** The browser counts clicks itself, so a later one comes with those before it. */
  async down(name = 'left', count = 1) {
    const button = BUTTONS.indexOf(name);
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button }));
    await this.#send([
      ...Array(count - 1)
        .fill([down, up])
        .flat(),
      down,
    ]);
    this.#held.add(name);
  }

  async up(name = 'left') {
    this.#held.delete(name);
    await this.#send([{ type: 'pointerUp', button: BUTTONS.indexOf(name) }]);
  }

  async wheel({ deltaX = 0, deltaY = 0 }) {
    const [x, y] = [this.#point.x, this.#point.y].map(Math.round);
    const actions = [{ type: 'scroll', duration: 0, x, y, deltaX, deltaY }];
    await this.#perform([{ type: 'wheel', id: 'wheel', actions }]);
  }

  /** Parks before it releases, so that a held button clicks nothing. */
  async reset() {
    if (this.#used) await this.move(this.#parkingPlace());
    for (const name of [...this.#held]) await this.up(name);
    this.#used = false;
  }

  #send(actions) {
    const parameters = { pointerType: 'mouse' };
    return this.#perform([{ type: 'pointer', id: 'mouse', parameters, actions }]);
  }
}

/** The fingers of a `Touchscreen`. No action cancels, so they are lifted instead. */
export function actionFingers(perform) {
  const source = (id, actions) => {
    const parameters = { pointerType: 'touch' };
    return { type: 'pointer', id: `finger-${id}`, parameters, actions };
  };
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', duration: 0, x, y });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    start: (finger) => perform([source(finger.id, [moveTo(finger), down])]),
    move: (finger) => perform([source(finger.id, [moveTo(finger)])]),
    end: (finger) => perform([source(finger.id, [up])]),
    cancel: (fingers) => perform(fingers.map(({ id }) => source(id, [up]))),
  };
}
