import { pickWeighted } from './odds.js';

/** By `code`: how often it is struck, its Windows key code, and what it types. */
const KEYS = {
  ArrowLeft: [8, 37],
  ArrowUp: [8, 38],
  ArrowRight: [8, 39],
  ArrowDown: [10, 40],
  Enter: [10, 13, '\r'],
  Space: [3, 32, ' '],
  Escape: [1, 27],
  Tab: [4, 9],
  Backspace: [3, 8],
  PageUp: [1, 33],
  PageDown: [1, 34],
  End: [1, 35],
  Home: [1, 36],
  ...Object.fromEntries(
    [...'ACDEFGIQRSTW'].map((letter) => [
      `Key${letter}`,
      [1, letter.charCodeAt(0), letter.toLowerCase()],
    ]),
  ),
};
const KEY_ODDS = Object.fromEntries(Object.entries(KEYS).map(([code, [odds]]) => [code, odds]));
const SHIFT = 8;
const MOST_HELD = 2;

export const WORDS = ['ember', '4', ' ', 'مرحبا ', '灯火', '👩‍👩‍👧', 'e\u0301', '<Styles:title>'];

export class Keyboard {
  #held = [];

  constructor(random, browser) {
    this.random = random;
    this.browser = browser;
  }

  strike() {
    this.#press();
    this.#send('keyUp', this.#held.pop());
  }

  holdOrRelease() {
    if (this.random.chance(this.#held.length / MOST_HELD)) this.#send('keyUp', this.#held.shift());
    else this.#press();
  }

  /** Goes to the field that has focus, if any has, as an input method's text does. */
  type() {
    const text = this.random.pick(WORDS);
    const selection = { selectionStart: text.length, selectionEnd: text.length };
    if (this.random.chance(0.3))
      this.browser.ask('Input.imeSetComposition', { text, ...selection });
    else this.browser.ask('Input.insertText', { text });
  }

  letGo() {
    for (const code of this.#held.splice(0)) this.#send('keyUp', code);
  }

  #press() {
    const code = pickWeighted(this.random, KEY_ODDS);
    const autoRepeat = this.#held.includes(code);
    const modifiers = this.random.chance(0.1) ? SHIFT : 0;
    this.#held.push(code);
    this.#send('keyDown', code, { text: KEYS[code][2], autoRepeat, modifiers });
  }

  #send(type, code, details) {
    const [, windowsVirtualKeyCode, text] = KEYS[code];
    const key = text && code !== 'Enter' ? text : code;
    this.browser.ask('Input.dispatchKeyEvent', {
      type,
      code,
      key,
      windowsVirtualKeyCode,
      ...details,
    });
  }
}
