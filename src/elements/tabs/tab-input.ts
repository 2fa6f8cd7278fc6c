import { entryOf } from '../../core/input/focus-order.js';
import { isHeading, navigate } from '../../core/input/navigation.js';
import type { ActionInput, InputProcessor } from '../../core/input/processor.js';
import { contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { WidgetCore } from '../base/widget-core.js';

/** Tabs, as their input sees them. */
export interface Switchable {
  readonly core: WidgetCore;
  /** The headers, with what is slotted beside them. */
  readonly bar: WidgetNode;
  /** The selected tab's page. */
  page(): WidgetNode | undefined;
  /** Moves so many tabs on, and returns whether that led to another. */
  step(count: number, wraps: boolean, player: number): boolean;
}

/** Switches tabs by the shoulder buttons, or whichever actions stand in for them. */
export class ShoulderInput implements InputProcessor {
  #previous = '';
  #next = '';

  /** With `global`, it serves a player whose focus is elsewhere in the scene, or nowhere. */
  constructor(
    private readonly tabs: Switchable,
    readonly global: boolean,
  ) {}

  get actions(): string[] {
    return [this.#previous, this.#next].filter((action) => action);
  }

  setActions(previous: string, next: string): this {
    this.#previous = previous;
    this.#next = next;
    return this;
  }

  /** A button that is held stops at the end, so that it can be let go of there. */
  onAction({ action, phase, player }: ActionInput): boolean {
    const { node, scope } = this.tabs.core;
    // Tabs behind another scene, or in a HUD, leave these buttons to that scene or to the game.
    const isActive = scope.stage?.input.focusing.director.activeScene(player) === node.scene;
    if (phase === 'release' || (this.global && !isActive)) return false;
    const hasMoved = this.tabs.step(action === this.#next ? 1 : -1, phase === 'press', player);
    return hasMoved || phase === 'repeat';
  }
}

/** The directions, Home and End on a header. Selection follows focus, as ARIA's pattern advises. */
export class HeaderInput implements InputProcessor {
  readonly actions = ['up', 'down', 'left', 'right', 'key:Home', 'key:End'];

  constructor(private readonly tabs: Switchable) {}

  onAction({ action, phase, player }: ActionInput): boolean {
    const { core, bar } = this.tabs;
    const header = core.scope.stage?.input.focusing.director.focusOf(player);
    if (phase === 'release' || !header) return false;
    if (!isHeading(action)) {
      this.tabs.step(action === 'key:End' ? Infinity : -Infinity, false, player);
      return true;
    }
    const [start, end] = core.node.rtl ? ['right', 'left'] : ['left', 'right'];
    const isVertical = core.values.current.orientation === 'vertical';
    const [back, onward, inward] = isVertical ? ['up', 'down', end] : [start, end, 'down'];
    if (action === inward) return this.#enterPage(player);
    if (action !== back && action !== onward) return false;
    const count = action === onward ? 1 : -1;
    if (this.tabs.step(count, false, player)) return true;
    // Wrapping round would put a button at the bar's end out of a pad's reach.
    if (contains(bar, navigate(header, action, player))) return false;
    return phase === 'repeat' || this.tabs.step(count, true, player);
  }

  /** A page is entered at its last place or its start, wherever along the bar its header lies. */
  #enterPage(player: number): boolean {
    const page = this.tabs.page();
    const { director } = this.tabs.core.scope.stage!.input.focusing;
    return director.focus(page && entryOf(page, player), player, 'navigation');
  }
}
