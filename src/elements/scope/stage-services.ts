import type { BoxSync } from '../../browser/boxes/box-sync.js';
import type { PointerSource } from '../../browser/input/pointer-source.js';
import type { Matrix } from '../../core/geometry/matrix.js';
import type { PointerRouter } from '../../core/input/pointer-router.js';
import type { Heading } from '../../core/input/navigation.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Pipeline } from '../../core/tree/pipeline.js';
import type { Scene } from '../../core/tree/scene.js';
import type { StageDevices } from '../runtime/stage-devices.js';
import type { StageFocus } from '../runtime/stage-focus.js';
import type { IdRegistry } from './id-registry.js';

/** What the elements inside a stage may ask of its input. */
export interface InputServices {
  readonly actions: Iterable<string>;
  readonly devices: StageDevices;
  readonly pointers: PointerRouter;
  readonly pointerSource: PointerSource;
  readonly focusing: StageFocus;
  focus(node: WidgetNode, player?: number): void;
  blur(node: WidgetNode): void;
  /** Moves the keyboard's focus as Tab does. Returns false to leave that to the browser. */
  tab(backwards: boolean): boolean;
  /** Moves the keyboard's focus from a widget as a direction does, but fires no action. */
  navigate(from: WidgetNode, heading: Heading): void;
  /** Something that decides what can have focus has changed. */
  focusabilityChanged(): void;
  /** A widget has been taken out of the document, perhaps to be put back. */
  displaced(node: WidgetNode): void;
  offerFocus(node: WidgetNode): void;
  sceneOpened(scene: Scene): void;
}

/** What the elements inside a stage may ask of it. */
export interface StageServices {
  readonly element: HTMLElement & {
    readonly keyboard: 'focus' | 'window';
    readonly clock: 'auto' | 'manual';
  };
  readonly pipeline: Pipeline;
  readonly boxes: BoxSync;
  readonly ids: IdRegistry;
  readonly input: InputServices;
  /** Has the tree look again at where a widget is, and at what is inside it. */
  arrived(widget: Element): void;
  /** Has the tree look again at what is inside a widget; inside the stage itself, if none is named. */
  childrenChanged(widget: Element | undefined): void;
  /** From units to the page's viewport. */
  toClient(): Matrix;
  /** Makes all but the pixels current, laying out the given scene even if it is hidden. */
  update(including?: Scene): void;
}

/** The stages that are in a document. */
export const connectedStages = new Set<StageServices>();

/** Gives each stage one of something, made when it is first asked for. */
export function perStage<Kind>(
  make: (stage: StageServices) => Kind,
): (stage: StageServices) => Kind {
  const made = new WeakMap<StageServices, Kind>();
  return (stage) => {
    if (!made.has(stage)) made.set(stage, make(stage));
    return made.get(stage)!;
  };
}
