import { IDENTITY, type Matrix } from '../../core/geometry/matrix.js';
import { EMPTY_RECT, overlaps, type Rect } from '../../core/geometry/rect.js';
import { cornerRadius } from '../../core/paint/corners.js';
import { clamp } from '../../core/support/basics.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { applyTransform } from '../../core/tree/posing.js';
import { writeAttribute } from '../dom.js';
import type { Box } from './box-sync.js';
import { shapeClipPath } from './shape.js';

function cssMatrix({ a, b, c, d, e, f }: Matrix): string {
  const isIdentity = a === 1 && b === 0 && c === 0 && d === 1 && e === 0 && f === 0;
  return isIdentity ? '' : `matrix(${a}, ${b}, ${c}, ${d}, ${e}, ${f})`;
}

const WRITTEN =
  /^(left|top|width|height|transform|z-index|border-.*radius|--hud-(parked|hit|shape))$/;

const watched = new WeakMap<Node, WidgetBox>();
let styleWatcher: MutationObserver | undefined;

/** A framework, or a plain `setAttribute`, may replace the whole `style` in which a box has its place. */
function watchStyle(element: HTMLElement, box: WidgetBox): void {
  styleWatcher ??= new MutationObserver((records) => {
    for (const { target } of records) watched.get(target)?.mend();
  });
  watched.set(element, box);
  styleWatcher.observe(element, { attributeFilter: ['style'] });
}

/** A widget's element as a box. Boxes nest as widgets do, and are sized in units. */
export class WidgetBox implements Box {
  isNew = true;
  /** Whether the widget's own `containsPoint` gives it a shape. */
  isShaped = false;
  /** Text for screen readers that the element does not already hold. */
  text = '';
  #textNode: Text | undefined;
  #rect = EMPTY_RECT;
  #isSolid = false;
  /** The properties that most boxes never have. */
  #extras: Record<string, string> | undefined;

  constructor(
    protected readonly element: HTMLElement,
    protected readonly node: WidgetNode,
  ) {}

  /** Whether something that the style phase decides differs from what was written. */
  get isOutdated(): boolean {
    const radius = this.#extras?.['border-radius'] ?? '';
    return this.#isSolid !== this.takesPresses || radius !== this.#radius || this.isShaped;
  }

  protected get takesPresses(): boolean {
    return this.node.client.pressPolicy === 'take';
  }

  get #radius(): string {
    const { look, layout, clipsChildren } = this.node;
    const radius = clipsChildren || this.takesPresses ? cornerRadius(look.radius, layout) : 0;
    return radius > 0 ? `${radius}px` : '';
  }

  write(): void {
    const { element, node } = this;
    if (!node.scene) return;
    const { isNew } = this;
    this.isNew = false;
    if (isNew && element.hasAttribute('style')) this.#forgetOriginal();
    if (isNew) this.#writeWhole(this.#place());
    else this.#writeRect(this.#place());
    this.writeExtra('transform', cssMatrix(this.transform()));
    this.writeExtra('border-radius', this.#radius);
    this.writeExtra(
      'z-index',
      node.parent && node.values.z ? String(Math.round(node.values.z)) : '',
    );
    this.writeExtra('--hud-shape', this.isShaped ? shapeClipPath(node) : '');
    if (this.#isSolid !== this.takesPresses) {
      this.#isSolid = this.takesPresses;
      const kind = this.isShaped ? 'shape' : '';
      writeAttribute(element, 'data-solid', this.#isSolid ? kind : undefined);
    }
    if (this.text) this.#textNode ??= this.#addTextNode();
    if (this.#textNode && this.#textNode.data !== this.text) this.#textNode.data = this.text;
    if (isNew) watchStyle(element, this);
  }

  /** Writes its place again, if someone else has wiped it. */
  mend(): void {
    const { style } = this.element;
    if (style.left && style.top && style.width && style.height) return;
    this.#writeWhole(this.#rect);
    for (const [name, value] of Object.entries(this.#extras ?? {})) style.setProperty(name, value);
  }

  /** The boxes inside it may lie beyond it. New ones are written at once, and so is this. */
  childrenChanged(): void {
    this.writeExtra('overflow', this.node.children.length > 0 ? 'visible' : '');
  }

  setTrusted(isTrusted: boolean): void {
    this.element.toggleAttribute('data-moving', !isTrusted);
  }

  protected transform(): Matrix {
    return applyTransform(IDENTITY, this.node, 0, 0);
  }

  protected writeExtra(property: string, value: string): void {
    if ((this.#extras?.[property] ?? '') === value) return;
    (this.#extras ??= {})[property] = value;
    this.element.style.setProperty(property, value);
  }

  /** One write in place of five, since a thousand widgets may arrive at once. */
  #writeWhole(rect: Rect): void {
    const { x, y, width, height } = rect;
    this.#rect = rect;
    const radius = this.#radius;
    if (radius) (this.#extras ??= {})['border-radius'] = radius;
    const corners = radius && `border-radius:${radius}`;
    this.element.style.cssText += `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${corners}`;
  }

  /** A clone, or markup that was read back from the page, comes with another widget's box. */
  #forgetOriginal(): void {
    const { element } = this;
    for (const name of [...element.style]) {
      if (WRITTEN.test(name)) element.style.removeProperty(name);
    }
    element.removeAttribute('data-solid');
    element.removeAttribute('data-moving');
  }

  /** A box that a mask hides is parked inside the mask: focusing it elsewhere would scroll the page. */
  #place(): Rect {
    const { parent, layout } = this.node;
    const { x, y, width, height } = layout;
    const isMasked = parent?.clipsChildren && !parent.scrollsX && !parent.scrollsY;
    const rect = isMasked
      ? { x: x - parent.scroll.x, y: y - parent.scroll.y, width, height }
      : layout;
    const isParked = isMasked && this.node.isCulled && !overlaps(rect, parent.box);
    this.writeExtra('--hud-parked', isParked ? 'none' : '');
    if (!isParked) return { x: rect.x, y: rect.y, width, height };
    return {
      x: clamp(rect.x, 0, parent.layout.width - width),
      y: clamp(rect.y, 0, parent.layout.height - height),
      width,
      height,
    };
  }

  /** Playwright finds no text that lies bare in a shadow root, and clicks the middle of what it finds. */
  #addTextNode(): Text {
    const holder = document.createElement('span');
    holder.className = 'hud-text';
    this.element.shadowRoot?.prepend(holder);
    return holder.appendChild(new Text());
  }

  #writeRect(rect: Rect): void {
    const { style } = this.element;
    const last = this.#rect;
    this.#rect = rect;
    if (rect.x !== last.x) style.left = `${rect.x}px`;
    if (rect.y !== last.y) style.top = `${rect.y}px`;
    if (rect.width !== last.width) style.width = `${rect.width}px`;
    if (rect.height !== last.height) style.height = `${rect.height}px`;
  }
}
