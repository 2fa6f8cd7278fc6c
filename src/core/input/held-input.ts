import type { ActionRouter, Delivery } from './action-router.js';
import { InputMap } from './input-map.js';

export const KEYBOARD = 'keyboard';

interface Hold {
  readonly device: string;
  readonly binding: string;
  readonly player: number;
  readonly actions: readonly string[];
  presses: Delivery[];
}

/** The keys and buttons that are down, whose they are, and the actions that they stand for. */
export class HeldInput {
  map = new InputMap();
  readonly #players = new Map<string, number>();
  readonly #holds = new Map<string, Hold>();

  constructor(private readonly router: ActionRouter) {}

  playerOf(device: string): number {
    return this.#players.get(device) ?? 0;
  }

  assign(device: string, player: number): void {
    if (this.playerOf(device) !== player) this.releaseAll(device);
    this.#players.set(device, player);
  }

  /** Whether a player holds anything that stands for an action. */
  isHeld(action: string, player: number): boolean {
    for (const hold of this.#holds.values()) {
      if (hold.player === player && hold.actions.includes(action)) return true;
    }
    return false;
  }

  /** Returns whether the UI took it. */
  press(device: string, binding: string): boolean {
    this.release(device, binding);
    const player = this.playerOf(device);
    const hold: Hold = {
      device,
      binding,
      player,
      actions: this.map.actionsOf(binding),
      presses: [],
    };
    this.#holds.set(`${device} ${binding}`, hold);
    hold.presses = this.#route(hold, 'press');
    // A handler may have caused a release, by moving focus out of the window for one.
    if (!this.#holds.has(`${device} ${binding}`)) this.#end(hold);
    return hold.presses.some((press) => press.isTaken);
  }

  /** The repeats of a press that the UI took are the UI's too, whether or not it uses them. */
  repeat(device: string, binding: string): boolean {
    const hold = this.#holds.get(`${device} ${binding}`);
    if (!hold) return false;
    return [...this.#route(hold, 'repeat'), ...hold.presses].some((delivery) => delivery.isTaken);
  }

  /** A release is the UI's only if its press was, so the game never has a key stuck down. */
  release(device: string, binding: string): boolean {
    const hold = this.#holds.get(`${device} ${binding}`);
    if (!hold) return false;
    this.#holds.delete(`${device} ${binding}`);
    this.#end(hold);
    return hold.presses.some((press) => press.isTaken);
  }

  releaseAll(device?: string): void {
    for (const hold of [...this.#holds.values()]) {
      if (hold.device === (device ?? hold.device)) this.release(hold.device, hold.binding);
    }
  }

  #end({ presses }: Hold): void {
    for (const press of presses) this.router.release(press);
  }

  /** A binding with several actions offers each in turn, until one is spent. */
  #route({ device, binding, player, actions }: Hold, phase: 'press' | 'repeat'): Delivery[] {
    const deliveries: Delivery[] = [];
    for (const action of actions.length > 0 ? actions : [undefined]) {
      const key = deliveries.length === 0 ? binding : undefined;
      deliveries.push(this.router.route(action, key, { phase, player, device }));
      if (deliveries.at(-1)!.isSpent) break;
    }
    return deliveries;
  }
}
