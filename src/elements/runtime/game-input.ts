import { quote } from '../../core/errors.js';
import { MAX_PLAYERS } from '../../core/input/held-input.js';
import type { StageRuntime } from './stage-runtime.js';

export function checkPlayer(method: string, player: number): void {
  if (Number.isInteger(player) && player >= 0 && player < MAX_PLAYERS) return;
  throw new RangeError(
    `${method}() takes a player from 0 to ${MAX_PLAYERS - 1}, not ${quote(player)}.`,
  );
}

/** A stage's input as the game reads it: `stage.input`. */
export class GameInput {
  readonly #runtime: StageRuntime;

  /** @internal */
  constructor(runtime: StageRuntime) {
    this.#runtime = runtime;
  }

  /**
   * How far a player holds an action: 0 or 1 for a key, and anything between for a trigger or a
   * stick. An action that has a whole axis goes from -1 to 1. Pads are as the last frame found them.
   */
  value(action: string, player = 0): number {
    checkPlayer('input.value', player);
    const { held, analog, maps } = this.#runtime.input.devices;
    return held.isKeyHeld(action, player) ? 1 : analog.value(action, player, maps.mapOf(player));
  }

  /** Whether a player's input is the UI's: they have focus, or a modal scene is open to them. */
  captured(player = 0): boolean {
    checkPlayer('input.captured', player);
    this.#runtime.update();
    const { devices, focusing } = this.#runtime.input;
    const { director } = focusing;
    if (!devices.reach.isOpen) return false;
    return !!director.focusOf(player) || !!director.activeScene(player)?.values.modal;
  }

  /** Gives `keyboard`, or a pad such as `gamepad-1`, to a player. The pad need not be there yet. */
  assign(device: string, player: number): void {
    if (!/^(keyboard|gamepad-(0|[1-9]\d*))$/.test(device)) {
      throw new RangeError(
        `input.assign() takes "keyboard", "gamepad-0", "gamepad-1" and so on, not ${quote(device)}.`,
      );
    }
    checkPlayer('input.assign', player);
    this.#runtime.input.devices.assign(device, player);
  }
}
