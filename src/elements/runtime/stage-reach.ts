import { activeElement, flatContains } from '../../browser/dom.js';
import type { Control } from '../../core/input/held-input.js';

/** The stages that are in the page. */
const all = new Set<StageReach>();

/** Whether keys and pads are meant for one stage, given the page round it and the other stages. */
export class StageReach {
  /** Whether the page gives the stage a box, as of the last time that it was measured. */
  isShown = true;
  /** The devices that the game has assigned on this stage. */
  readonly assigned = new Set<string>();

  constructor(
    private readonly element: HTMLElement,
    private readonly hasTaken: (control: Control) => boolean,
  ) {}

  /** Whether the user can work it: it shows, is not inert, and is behind no dialog of the page. */
  get isOpen(): boolean {
    if (!this.isShown || this.element.closest('[inert]')) return false;
    const dialog = document.activeElement?.closest('dialog:modal');
    return !dialog || flatContains(dialog, this.element);
  }

  listen(signal: AbortSignal): void {
    all.add(this);
    signal.addEventListener('abort', () => all.delete(this));
  }

  /** Stages read pads in turn, so a press that one has used to hand over would reach the next too. */
  isTakenElsewhere(control: Control): boolean {
    if (all.size === 1 || !control.device.startsWith('gamepad')) return false;
    return [...all].some((stage) => stage !== this && stage.hasTaken(control));
  }

  /** A pad goes to the stages that assigned it, or else, as keys do, to the one with the page's focus. */
  hears(device: string): boolean {
    if (!this.isOpen) return false;
    if (all.size === 1 || !device.startsWith('gamepad')) return true;
    const open = [...all].filter((stage) => stage.isOpen);
    if (open.some((stage) => stage.assigned.has(device))) return this.assigned.has(device);
    const active = activeElement();
    return (open.find(({ element }) => flatContains(element, active)) ?? this) === this;
  }
}
