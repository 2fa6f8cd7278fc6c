import { Animator } from '../animation/animator.js';
import { FocusChains } from '../input/focus-chains.js';
import { Subscriptions } from '../input/subscriptions.js';
import { SceneLayout } from '../layout/scene-layout.js';
import type { WidgetNode } from './node.js';
import type { Pipeline } from './pipeline.js';
import { Scrim } from './scrim.js';
import { SpatialIndex } from './spatial-index.js';
import type { WidgetValues } from './widget-values.js';

export interface SceneValues extends WidgetValues {
  readonly modal: boolean;
  readonly scrim: string | undefined;
  readonly passive: boolean;
  readonly player: number | undefined;
}

/** A tree of widgets on a stage, and the separate objects that coordinate them. */
export class Scene {
  readonly values: SceneValues;
  readonly layout: SceneLayout;
  readonly index: SpatialIndex;
  readonly focus = new FocusChains();
  readonly subscriptions = new Subscriptions();
  readonly animator: Animator;
  readonly scrim = new Scrim(this);
  /** It was showing when it was put on its stage, and has not been hidden since. */
  cameShowing = false;
  /** It is playing its exit: still drawn, but out of input's reach. */
  isLeaving = false;
  /** It came back from the back stack, so focus goes to where it was, and nothing scrolls. */
  isReturning = false;
  /** How often it has begun to close, or been hidden. */
  closings = 0;

  constructor(
    readonly root: WidgetNode,
    readonly pipeline: Pipeline,
  ) {
    this.values = root.values as SceneValues;
    this.layout = new SceneLayout(root.layout);
    this.index = new SpatialIndex(root);
    this.animator = new Animator(() => pipeline.requestFrame());
  }

  get isShowing(): boolean {
    return !this.values.hidden && this.root.scene === this && this.root.client.isPresent;
  }

  belongsTo(player: number): boolean {
    return (this.values.player ?? player) === player;
  }

  /** Whether a player's input can reach it: it is theirs, and no modal scene of theirs is over it. */
  isOpenTo(player: number): boolean {
    return this.pipeline.scenes.openTo(player).includes(this);
  }

  /** Widgets came, went, showed, hid or changed their `z`. */
  orderChanged(): void {
    this.index.invalidate();
    this.pipeline.orderChanged();
  }
}
