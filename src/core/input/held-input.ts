import type { ActionRouter, Delivery } from './action-router.js';
import type { InputMap } from './input-map.js';

export const KEYBOARD = 'keyboard';
/** The device of on-screen controls. */
export const TOUCH = 'touch';
export const MAX_PLAYERS = 4;

const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 80;
/** Of a longer frame only this much counts, so that a stall does not end in a burst of repeats. */
const LONGEST_FRAME_MS = 2000;

/** A key, a button, half of an axis, or a part of an on-screen control. */
export interface Control {
  readonly device: string;
  /** Its name on that device. */
  readonly binding: string;
  /** An on-screen control says what it stands for and whose it is. The map decides for the rest. */
  readonly action?: string;
  readonly player?: number;
}

/** Sees each press before it becomes an action. Returns whether it took the press for itself. */
export type Interceptor = (control: Control, player: number) => boolean;

export interface HeldInputHost {
  readonly router: ActionRouter;
  mapOf(player: number): InputMap;
  /** Makes the tree and its focus current, and gives the scene to which a player's input goes. */
  sceneOf(player: number): object | undefined;
  used(device: string): void;
  /** Whether a control's presses are for this UI. They count as held either way. */
  hears(control: Control): boolean;
}

interface Hold {
  readonly key: string;
  readonly control: Control;
  readonly player: number;
  readonly scene: object | undefined;
  actions: readonly string[];
  presses: Delivery[];
  isIntercepted: boolean;
  untilRepeatMs: number;
}

export function keyOf({ device, binding }: Control): string {
  return `${device} ${binding}`;
}

function isTaken(hold: Hold | undefined): boolean {
  return !!hold && (hold.isIntercepted || hold.presses.some((press) => press.isTaken));
}

/** The keys and buttons that are down, whose they are, and the actions that they stand for. */
export class HeldInput {
  /** Each with the player for whom it waits. */
  readonly interceptors = new Map<Interceptor, number>();
  readonly #players = new Map<string, number>();
  readonly #holds = new Map<string, Hold>();

  constructor(private readonly host: HeldInputHost) {}

  /** The players who have been given a device. */
  get assigned(): number[] {
    return [...this.#players.values()];
  }

  /** Whether something is held that `advance` repeats. A keyboard repeats by itself. */
  get isRepeating(): boolean {
    return [...this.#holds.values()].some(({ control }) => control.device !== KEYBOARD);
  }

  playerOf(device: string): number {
    return this.#players.get(device === TOUCH ? KEYBOARD : device) ?? 0;
  }

  isAwaited(player: number): boolean {
    return [...this.interceptors.values()].includes(player);
  }

  assign(device: string, player: number): void {
    if (this.playerOf(device) !== player) this.releaseAll(device);
    this.#players.set(device, player);
  }

  /** Whether a player holds a key that stands for an action. */
  isKeyHeld(action: string, player: number): boolean {
    for (const { control, actions, player: holder } of this.#holds.values()) {
      if (control.device === KEYBOARD && holder === player && actions.includes(action)) return true;
    }
    return false;
  }

  isDown(control: Control): boolean {
    return this.#holds.has(keyOf(control));
  }

  /** The actions for which a control has stood since it went down. */
  actionsOf(control: Control): readonly string[] {
    return this.#holds.get(keyOf(control))?.actions ?? [];
  }

  /** Whether a control is down, and the UI took its press. */
  isTaken(control: Control): boolean {
    return isTaken(this.#holds.get(keyOf(control)));
  }

  /** Returns whether the UI took it. */
  press(control: Control): boolean {
    const { host } = this;
    const { device, binding, action, player = this.playerOf(device) } = control;
    const key = keyOf(control);
    if (this.#holds.has(key)) this.release(control);
    if (action === undefined) host.used(device);
    const hold: Hold = {
      key,
      control,
      player,
      scene: host.sceneOf(player),
      actions: [],
      presses: [],
      isIntercepted: false,
      untilRepeatMs: REPEAT_DELAY_MS,
    };
    this.#holds.set(key, hold);
    for (const intercept of this.interceptors.keys()) {
      hold.isIntercepted = intercept(control, player);
      if (hold.isIntercepted) return true;
    }
    hold.actions = action === undefined ? host.mapOf(player).actionsOf(binding) : [action];
    hold.presses = this.#route(hold, 'press');
    // A handler may have caused a release, by moving focus out of the window for one.
    if (!this.#isHeld(hold)) this.#end(hold);
    return isTaken(hold);
  }

  /**
   * The repeats of a press that the UI took are the UI's too, whether or not it uses them. They do
   * not reach a scene that has come up since the press.
   */
  repeat(control: Control): boolean {
    const hold = this.#holds.get(keyOf(control));
    if (!hold) return false;
    const isLive = this.host.sceneOf(hold.player) === hold.scene && !this.isAwaited(hold.player);
    const repeats = isLive && !hold.isIntercepted ? this.#route(hold, 'repeat') : [];
    return isTaken(hold) || repeats.some((delivery) => delivery.isTaken);
  }

  /** A release is the UI's only if its press was, so the game never has a key stuck down. */
  release(control: Control): boolean {
    const hold = this.#holds.get(keyOf(control));
    if (!hold) return false;
    this.#holds.delete(hold.key);
    this.#end(hold);
    return isTaken(hold);
  }

  releaseAll(device?: string): void {
    for (const { control } of [...this.#holds.values()]) {
      if (control.device === (device ?? control.device)) this.release(control);
    }
  }

  /** Sends every repeat that falls in the time, so that their rate is the same at any frame rate. */
  advance(deltaMs: number): void {
    for (const hold of [...this.#holds.values()]) {
      if (hold.control.device === KEYBOARD) continue;
      hold.untilRepeatMs -= Math.min(deltaMs, LONGEST_FRAME_MS);
      // Fractions of a millisecond that should add up to a repeat may fall a rounding error short.
      while (hold.untilRepeatMs < 1e-6 && this.#isHeld(hold)) {
        hold.untilRepeatMs += REPEAT_INTERVAL_MS;
        this.repeat(hold.control);
      }
    }
  }

  #isHeld(hold: Hold): boolean {
    return this.#holds.get(hold.key) === hold;
  }

  #end({ presses }: Hold): void {
    for (const press of presses) this.host.router.release(press);
  }

  /** A binding with several actions offers each in turn, until one is spent. */
  #route({ control, player, actions }: Hold, phase: 'press' | 'repeat'): Delivery[] {
    const { device, binding } = control;
    const deliveries: Delivery[] = [];
    if (!this.host.hears(control)) return deliveries;
    for (const action of actions.length > 0 ? actions : [undefined]) {
      const key = deliveries.length === 0 ? binding : undefined;
      deliveries.push(this.host.router.route(action, key, { phase, player, device }));
      if (deliveries.at(-1)!.isSpent) break;
    }
    return deliveries;
  }
}
