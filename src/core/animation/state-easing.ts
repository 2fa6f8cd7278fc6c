import type { Look } from '../skin/look.js';
import type { WidgetNode } from '../tree/node.js';

/** What eases a look from one state to the next. */
export interface StateEasing {
  /** Whether any style has had a `transition`. */
  isInUse: boolean;
  /** Throws if a style's `transition` is wrongly written. */
  check(text: string): void;
  /** The look to show, on the way to `target`. A piece has a name, and the widget itself none. */
  look(node: WidgetNode, piece: string | undefined, target: Look, states: readonly string[]): Look;
}

/** Only a skin of the user's can ask for it, so it comes with `<hud-skin>`. */
export const stateEasing: { current?: StateEasing } = {};
