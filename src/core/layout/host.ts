import type { HudError } from '../errors.js';
import type { Edges, Rect, Size } from '../geometry/rect.js';
import type { AutoLength, Length } from '../values/length.js';

export const REFERENCE_FRAMES = ['parent', 'scene', 'viewport', 'safe-area'] as const;
export type ReferenceFrame = (typeof REFERENCE_FRAMES)[number];

/** The properties by which any widget is placed. Text is read with the parsers in `values`. */
export interface Placement {
  readonly x: Length;
  readonly y: Length;
  readonly width: AutoLength;
  readonly height: AutoLength;
  readonly minWidth: AutoLength;
  readonly minHeight: AutoLength;
  readonly maxWidth: AutoLength;
  readonly maxHeight: AutoLength;
  readonly aspectRatio: number | undefined;
  readonly relativeTo: ReferenceFrame;
  readonly anchor: string;
  readonly origin: string | undefined;
  readonly dockLeft: string | undefined;
  readonly dockTop: string | undefined;
  readonly dockRight: string | undefined;
  readonly dockBottom: string | undefined;
  readonly grow: number;
  readonly shrink: number;
  readonly basis: AutoLength;
  readonly margin: string | undefined;
  readonly alignSelf: string;
  readonly column: string | undefined;
  readonly row: string | undefined;
  readonly hidden: boolean;
}

/** The rectangles that `relative-to` names, in the scene's units. */
export interface SceneFrames {
  readonly sceneSize: Size;
  readonly visible: Rect;
  readonly safeArea: Rect;
}

/** What layout needs of a widget, and tells it. `Node` is layout's own record of a widget. */
export interface LayoutHost<Node> {
  /** The values in effect. A stack's or a grid's own properties are here too. */
  readonly values: Placement;
  /** The look's padding. A stack's or a grid's `padding` property takes its place. */
  readonly padding: Edges;
  readonly rtl: boolean;
  /** Whether children may be as long as they like on an axis, because it scrolls. */
  readonly scrollsX: boolean;
  readonly scrollsY: boolean;
  /** Whether anything but its default gives a property. */
  isSet(name: keyof Placement): boolean;
  /**
   * The size of what the widget itself draws, such as text, without padding or children, when it
   * may be `maxWidth` wide. 0 asks for its narrowest form and `Infinity` for its widest.
   */
  measure(maxWidth: number): Size;
  /** The widget with an id, which may be in another scene. The host reports an id that is missing. */
  findDockTarget(id: string): Node | undefined;
  /** Its box moved or changed size. */
  boxChanged(resized: boolean): void;
  /** The area that the children of a scrolling widget cover has changed. */
  extentChanged(): void;
  /** The widget as an error names it: `<hud-label id="caption">`. */
  describe(): string;
  /** Reports a mistake. The same message is passed on only once. */
  report(error: HudError): void;
}
