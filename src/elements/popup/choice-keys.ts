import { typedCharacter } from '../../browser/input/typed-character.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import type { ActionInput, InputProcessor } from '../../core/input/processor.js';
import { amongLabels, TypeAhead } from '../../core/list/type-ahead.js';
import { clamp } from '../../core/support/basics.js';
import { elementOf } from '../base/widget-core.js';
import { choiceOf } from './choice.js';
import { type Choosing, choosingAround } from './choosing.js';

const STEERING = ['up', 'down', 'left', 'right', 'accept', 'cancel'];
const KEYS = [
  ...['Tab', 'Home', 'End', 'PageUp', 'PageDown'],
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`),
  ...Array.from('0123456789', (digit) => `Digit${digit}`),
].map((code) => `key:${code}`);

/** Steers an open list by keys and pads. It takes every action, so that typing never reaches the game. */
export class ChoiceKeys implements InputProcessor {
  readonly actions: readonly string[];
  readonly #search = new TypeAhead();

  constructor(private readonly list: Choosing) {
    this.actions = [...list.stage.input.actions, ...KEYS];
  }

  listen(signal: AbortSignal): void {
    const { node } = this.list;
    const element = elementOf(node);
    node.setProcessors([this, ...node.processors]);
    element.addEventListener('keydown', (event) => this.#onKey(event), { signal });
    // A space in the middle of a name does not choose.
    const keepSpace = (event: Event): void => {
      const isSpace = this.#actionsOf('Space').includes('accept');
      if (isSpace && this.#search.isUnderWay(performance.now())) event.preventDefault();
    };
    element.addEventListener('hud-action', keepSpace, { capture: true, signal });
    signal.addEventListener('abort', () => {
      this.#search.reset();
      node.setProcessors(node.processors.filter((processor) => processor !== this));
    });
  }

  onAction({ action, phase, player }: ActionInput): boolean {
    const { list } = this;
    if (player !== list.options.player) return false;
    if (phase === 'release') return true;
    if (action === 'key:Tab') {
      // Focus goes back to the invoker, and Tab then moves on from there.
      if (list.focused) list.options.tabbed?.(list.focused);
      list.root.close();
      return false;
    }
    if (phase === 'press') this.#changeLevel(action);
    this.#move(action, phase === 'press' && list.options.wraps);
    return true;
  }

  #changeLevel(action: string): void {
    const { list } = this;
    const [inward, outward] = list.node.rtl ? ['left', 'right'] : ['right', 'left'];
    if (action === 'cancel') (list.child ?? list).close();
    else if (action === 'context') list.root.close();
    else if (action === outward && (list.child ?? list.options.parent))
      (list.child ?? list).close();
    else if (action === inward && list.focused) choiceOf(list.focused).openSubmenu?.(true);
  }

  #move(action: string, wraps: boolean): void {
    const { list } = this;
    const { focused, node } = list;
    const page = Math.max(1, Math.floor(node.layout.height / (focused?.layout.height ?? 1)) - 1);
    const steps: Record<string, number | undefined> = {
      up: -1,
      down: 1,
      'key:PageUp': -page,
      'key:PageDown': page,
      'key:Home': -Infinity,
      'key:End': Infinity,
    };
    const step = Object.hasOwn(steps, action) ? steps[action] : undefined;
    if (step === undefined) return;
    const { choices } = list;
    const { length } = choices;
    const at = choices.indexOf(focused!);
    const next = (at < 0 && step < 0 ? length : at) + step;
    const isRound = wraps && (action === 'up' || action === 'down');
    this.#search.reset();
    list.focus(choices[isRound ? (next + length) % length : clamp(next, 0, length - 1)]);
  }

  #actionsOf(binding: string): readonly string[] {
    return this.list.stage.input.devices.held.actionsOf({ device: KEYBOARD, binding });
  }

  #onKey(event: KeyboardEvent): void {
    const { list } = this;
    const character = typedCharacter(event);
    if (character === undefined || choosingAround(list.focused) !== list) return;
    const steers = this.#actionsOf(event.code).some((action) => STEERING.includes(action));
    if (character === ' ' ? !this.#search.isUnderWay(performance.now()) : steers) return;
    event.preventDefault();
    const { choices } = list;
    const labels = amongLabels(choices.map((node) => choiceOf(node).label ?? ''));
    const from = choices.indexOf(list.focused!);
    const found = this.#search.type(character, performance.now(), from, labels);
    if (found !== undefined) list.focus(choices[found]);
  }
}
