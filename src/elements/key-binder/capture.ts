import type { Animation } from '../../core/animation/animator.js';
import { isBinding } from '../../core/input/binding-data.js';
import type { Control, Interceptor } from '../../core/input/held-input.js';
import { isOperable } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { StageDevices } from '../runtime/stage-devices.js';

/** Every button of a pad can be bound, so none can cancel. A player on a pad cancels by waiting. */
const PAD_TIMEOUT_MS = 5000;

/** The wait for a player's next key or button. Until it ends, nothing that they press is an action. */
export class Capture implements Animation {
  /** The share of its time that is left, if that is limited. */
  remaining: number | undefined;
  readonly #animator;

  constructor(
    private readonly devices: StageDevices,
    private readonly node: WidgetNode,
    readonly player: number,
    /** A device, `gamepad` for any of the player's pads, or absent for any of their devices. */
    private readonly wanted: string | undefined,
    /** Hears the binding, or `undefined` if the player cancelled. */
    private readonly onEnd: (binding: string | undefined) => void,
  ) {
    devices.held.interceptors.set(this.#intercept, player);
    this.#animator = node.scene?.animator;
    if (!devices.use.deviceOf(player)?.startsWith('gamepad') || wanted === 'keyboard') return;
    this.remaining = 1;
    this.#animator?.add(this);
  }

  stop(): void {
    this.devices.held.interceptors.delete(this.#intercept);
    this.#animator?.remove(this);
  }

  advance(deltaMs: number): void {
    this.remaining = (this.remaining ?? 0) - deltaMs / PAD_TIMEOUT_MS;
    this.node.invalidate('paint');
    if (this.remaining < 1e-9) this.onEnd(undefined);
  }

  readonly #intercept: Interceptor = (control, player) => {
    const { device, binding } = control;
    if (!isOperable(this.node, this.player)) {
      this.onEnd(undefined);
      return false;
    }
    if (player !== this.player && device !== this.wanted) return false;
    const isWanted = [undefined, device, device.split('-')[0]].includes(this.wanted);
    if (isWanted && isBinding(binding) && binding !== 'Escape') this.onEnd(binding);
    else if (this.#cancels(control)) this.onEnd(undefined);
    return true;
  };

  #cancels({ binding, action }: Control): boolean {
    const actions = this.devices.maps.mapOf(this.player).actionsOf(binding);
    return binding === 'Escape' || action === 'cancel' || actions.includes('cancel');
  }
}
