import { canFocus, isFocusable, recoverFocus } from '../../core/input/focus-order.js';
import type { SeenPress } from '../../core/input/pointer-router.js';
import { revealNode } from '../../core/input/reveal.js';
import { closest, contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { StageServices } from '../scope/stage-services.js';
import { type Anchor, Anchoring } from './anchoring.js';
import { FocusReturn } from './focus-return.js';
import type { Popup } from './popup.js';

export interface ChoosingOptions {
  readonly player: number;
  /** Its node is the invoker. */
  readonly anchor: Anchor;
  readonly byPointer: boolean;
  /** Whether `up` and `down` go round at the ends. */
  readonly wraps: boolean;
  /** The list of which this is a submenu. */
  readonly parent?: Choosing | undefined;
  /** Asked in each update. */
  staysOpen?(): boolean;
  /** Tab is about to close it, with focus on this choice. */
  tabbed?(choice: WidgetNode): void;
  closed?(): void;
}

const open = new WeakMap<WidgetNode, Choosing>();

/** The innermost open list that a widget is in. */
export function choosingAround(node: WidgetNode | undefined): Choosing | undefined {
  const list = closest(node, (link) => !!link.lift);
  return list && open.get(list);
}

function collectChoices(parent: WidgetNode, found: WidgetNode[]): WidgetNode[] {
  for (const node of parent.children) {
    const { hidden, disabled, inert } = node.values;
    if (node.lift || hidden || disabled || inert) continue;
    if (isFocusable(node)) found.push(node);
    else collectChoices(node, found);
  }
  return found;
}

/** One player's use of an open list of choices: their focus in it, and what dismisses it. */
export class Choosing {
  readonly node: WidgetNode;
  /** Its open submenu. */
  child: Choosing | undefined;
  #hasBegun = false;

  constructor(
    private readonly popup: Popup,
    readonly stage: StageServices,
    readonly options: ChoosingOptions,
  ) {
    this.node = popup.core.node;
  }

  /** Those that can have focus, in order. */
  get choices(): WidgetNode[] {
    return collectChoices(this.node, []);
  }

  /** The player's focused widget, wherever it is. */
  get focused(): WidgetNode | undefined {
    return this.stage.input.focusing.director.focusOf(this.options.player);
  }

  get root(): Choosing {
    return this.options.parent?.root ?? this;
  }

  /** Opens it, and calls `enter` to give it focus. Returns a signal that is aborted when it closes. */
  begin(enter: () => void): AbortSignal | undefined {
    const { popup, stage, options } = this;
    const { player, anchor, parent } = options;
    const invoker = anchor.node;
    popup.close();
    const other = parent ? parent.child : choosingAround(this.focused)?.root;
    if (other && !contains(other.node, invoker)) other.close();
    if (!options.byPointer) revealNode(invoker);

    const focusReturn = parent ? undefined : new FocusReturn(stage.input, invoker, player);
    const signal = popup.open({
      invoker,
      player,
      follow: () => this.#keepsFocus() && options.staysOpen?.() !== false && anchoring.follow(),
      closed: () => this.#end(focusReturn),
    });
    if (!signal) return undefined;
    const anchoring: Anchoring = new Anchoring(popup, anchor, signal);
    open.set(this.node, this);
    if (parent) parent.child = this;
    else this.#watchPresses(signal);
    stage.update();
    if (signal.aborted) return undefined;
    enter();
    this.#hasBegun = true;
    return signal;
  }

  /** Moves focus to a choice, or else to the first, or else to the list itself. */
  focus(choice?: WidgetNode, byPointer = false): void {
    const { director } = this.stage.input.focusing;
    const cause = byPointer ? 'pointer' : 'code';
    const take = (node: WidgetNode | undefined): boolean =>
      director.focus(node, this.options.player, cause);
    if (!take(choice) && !take(this.choices[0])) take(this.node);
  }

  close(): void {
    if (open.get(this.node) === this) this.popup.close();
  }

  /** It closes once focus has gone elsewhere. A submenu may be open beside its focused item. */
  #keepsFocus(): boolean {
    if (!this.#hasBegun) return true;
    const { focused, node } = this;
    const { player, parent, anchor } = this.options;
    if (!focused || canFocus(focused, player))
      return contains(node, focused) || (!!parent && focused === anchor.node);
    const neighbour = recoverFocus(node.scene!.focus.of(player), player);
    this.focus(contains(node, neighbour) ? neighbour : undefined);
    return true;
  }

  /** The press that closes it does nothing else, but a right click may open the next menu. */
  #watchPresses(signal: AbortSignal): void {
    const { watchers } = this.stage.input.pointers;
    const watch = ({ under, player, button }: SeenPress): boolean => {
      const isTheirs = player === this.options.player || this.options.byPointer;
      if (signal.aborted || !isTheirs || contains(this.node, under.solid)) return false;
      this.close();
      return button === 0;
    };
    watchers.add(watch);
    signal.addEventListener('abort', () => watchers.delete(watch));
  }

  #end(focusReturn: FocusReturn | undefined): void {
    const { player, parent, anchor } = this.options;
    open.delete(this.node);
    this.child?.close();
    if (parent?.child === this) parent.child = undefined;
    const { focused } = this;
    const hasFocus = contains(this.node, focused) || (!!focused && !canFocus(focused, player));
    if (hasFocus && focusReturn) focusReturn.restore();
    else if (hasFocus) this.stage.input.focusing.director.focus(anchor.node, player, 'code');
    this.options.closed?.();
  }
}
