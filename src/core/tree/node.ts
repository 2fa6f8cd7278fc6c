import type { HudError } from '../errors.js';
import { type Edges, ORIGIN, type Point, type Rect, type Size } from '../geometry/rect.js';
import type { InputProcessor } from '../input/processor.js';
import type { LayoutHost } from '../layout/host.js';
import { LayoutNode } from '../layout/layout-node.js';
import type { Mask } from '../paint/commands.js';
import { DrawItem, UNPOSED } from '../paint/draw-item.js';
import { BLANK_LOOK } from '../skin/look.js';
import type { Affects } from '../values/declaration.js';
import type { PropertyValues } from '../values/property-values.js';
import { ALL_DIRT, PAINT_DIRT, POSE_DIRT, STYLE_DIRT } from './dirt.js';
import type { Lift } from './lift.js';
import type { NodeClient } from './node-client.js';
import type { Scene } from './scene.js';
import { NOTHING_INHERITED, type WidgetValues } from './widget-values.js';

const NONE: readonly never[] = [];

/** What core derives for one widget. The phases of a frame fill it in; it holds no logic of theirs. */
export class WidgetNode implements LayoutHost<LayoutNode> {
  parent: WidgetNode | undefined;
  /** In document order. The array is replaced, never changed. */
  children: readonly WidgetNode[] = NONE;
  scene: Scene | undefined;
  dirt = 0;
  /** Only a popup has it, from before it joins a tree. */
  declare lift: Lift | undefined;

  readonly values: WidgetValues;
  readonly layout: LayoutNode;
  /** The states that input and the widget itself have switched on. */
  states: readonly string[] = NONE;
  inherited = NOTHING_INHERITED;
  look = BLANK_LOOK;

  clipsChildren = false;
  /** What masks it and all inside it, in its own units. It is asked whenever the node is posed. */
  declare mask: (() => Mask | undefined) | undefined;
  /** What masks one of its children, in that child's units. It is asked when the child is posed. */
  declare childMask: ((child: WidgetNode) => Mask | undefined) | undefined;
  scrollsX = false;
  scrollsY = false;
  scroll: Point = ORIGIN;
  pose = UNPOSED;
  /** The pose that its children start from. */
  innerPose = UNPOSED;
  /** It is hidden or out of view, so its commands are dropped until it shows again. */
  isCulled = true;

  readonly item = new DrawItem();
  overlay: DrawItem | undefined;
  /** The child that its overlay is drawn straight after, if not after them all. */
  declare overlayAfter: WidgetNode | undefined;
  focusRing: DrawItem | undefined;

  processors: readonly InputProcessor[] = NONE;
  /** Its entry in its scene's spatial index, and the one after its last descendant's. */
  slot = -1;
  slotEnd = -1;

  constructor(
    readonly client: NodeClient,
    private readonly properties: PropertyValues,
  ) {
    this.values = properties.current as unknown as WidgetValues;
    this.layout = new LayoutNode(this);
  }

  /** Its box in its own units. */
  get box(): Rect {
    return { x: 0, y: 0, width: this.layout.width, height: this.layout.height };
  }

  get padding(): Edges {
    return this.look.padding;
  }

  get rtl(): boolean {
    return this.inherited.direction === 'rtl';
  }

  mark(dirt: number): void {
    const added = dirt & ~this.dirt;
    if (!added || !this.scene) return;
    this.dirt |= added;
    this.scene.pipeline.enqueue(this, added);
  }

  /** Marks what a change to a property makes stale. */
  invalidate(affects: Affects): void {
    if (affects === 'paint') this.mark(PAINT_DIRT);
    else if (affects === 'style') this.mark(STYLE_DIRT);
    else if (affects === 'order') this.scene?.orderChanged();
    else if (affects === 'transform') this.#moved();
    else if (affects === 'place') this.layout.invalidatePlace();
    else if (affects === 'layout') {
      this.layout.invalidateContent();
      this.mark(PAINT_DIRT);
    }
    if (affects === 'place' || affects === 'layout') this.scene?.pipeline.requestFrame();
  }

  setState(name: string, isOn: boolean): void {
    if (this.states.includes(name) === isOn) return;
    this.states = isOn ? [...this.states, name] : this.states.filter((state) => state !== name);
    this.mark(STYLE_DIRT);
  }

  setProcessors(processors: readonly InputProcessor[]): void {
    this.processors = processors;
    this.scene?.subscriptions.update(this);
    this.mark(STYLE_DIRT);
  }

  setChildren(children: readonly WidgetNode[]): void {
    const staying = this.children.length > 0 ? new Set(children) : undefined;
    for (const child of this.children) {
      if (child.parent !== this || staying?.has(child)) continue;
      child.parent = undefined;
      child.setScene(undefined);
    }
    this.children = children;
    for (const child of children) {
      if (child.parent === this && child.scene === this.scene) continue;
      child.parent = this;
      child.setScene(this.scene);
    }
    this.linkLayout();
    this.scene?.orderChanged();
    this.client.treeChanged();
  }

  /** Gives layout its children. A popup takes no room in its parent: its scene lays it out. */
  linkLayout(): void {
    const { scene } = this;
    const placed = this.children.filter((child) => !child.lift);
    if (scene?.root === this)
      placed.push(...scene.pipeline.popups.filter(({ lift }) => lift!.scene === scene));
    this.layout.setChildren(placed.map((child) => child.layout));
  }

  setScene(scene: Scene | undefined): void {
    this.scene?.subscriptions.remove(this);
    this.scene = scene;
    this.slot = -1;
    this.dirt = 0;
    this.mark(ALL_DIRT);
    scene?.subscriptions.update(this);
    for (const child of this.children) if (child.parent === this) child.setScene(scene);
    this.client.treeChanged();
  }

  isSet(name: string): boolean {
    return this.properties.isSet(name);
  }

  measure(maxWidth: number): Size {
    return this.client.measure(maxWidth);
  }

  findDockTarget(id: string): LayoutNode | undefined {
    return this.client.find(id, 'a dock')?.layout;
  }

  boxChanged(resized: boolean): void {
    this.#moved();
    if (resized) this.extentChanged();
  }

  extentChanged(): void {
    this.mark(PAINT_DIRT);
    this.client.resized();
  }

  describe(): string {
    return this.client.describe();
  }

  report(error: HudError): void {
    this.client.report(error);
  }

  #moved(): void {
    this.mark(POSE_DIRT);
    this.client.moved();
  }
}
