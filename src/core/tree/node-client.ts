import type { HudError } from '../errors.js';
import type { Point, Size } from '../geometry/rect.js';
import type { Painter } from '../paint/painter.js';
import type { Skin } from '../skin/skin.js';
import type { WidgetNode } from './node.js';

/** How a widget treats a press: it lets it by, hears it and lets it by, or takes it. */
export type PressPolicy = 'ignore' | 'observe' | 'take';

/** The widget behind a node. Its methods catch what user code throws, so none of them throws. */
export interface NodeClient {
  /** False from the moment that the widget is removed, which is before the tree hears of it. */
  readonly isPresent: boolean;
  readonly skin: Skin;
  /** The styles named after its tag and the tags that it extends, weakest first. */
  readonly styleNames: readonly string[];
  /** The style that the skin gives to this one widget. */
  readonly assignedStyle: string | undefined;
  readonly pressPolicy: PressPolicy;
  /** Whether it takes focus when its `focusable` is not set. */
  readonly isFocusableByDefault: boolean;
  /** Whether it draws over its children too. */
  readonly paintsOver: boolean;

  measure(maxWidth: number): Size;
  paint(painter: Painter): void;
  paintOver(painter: Painter): void;
  containsPoint(point: Point): boolean;
  /** The widget with an id. One that is missing is reported, as named by `attribute`. */
  find(id: string, attribute: string): WidgetNode | undefined;

  /** Its look, its states and what it inherits are current. */
  restyled(): void;
  /** Its size, or the area that its children cover, has changed. */
  resized(): void;
  /** Its place in its parent, its size or its own transform has changed. */
  moved(): void;
  /** It has joined or left a scene, or has other children. */
  treeChanged(): void;

  describe(): string;
  report(error: HudError): void;
  /** Runs code that may throw, such as a processor's. What it throws is reported under `context`. */
  attempt<Result>(context: string, work: () => Result): Result | undefined;
}
