import { slotNamed, writeAttribute } from '../../browser/dom.js';
import { type Edges, inset, NO_EDGES, ORIGIN, type Rect } from '../../core/geometry/rect.js';
import type { Arranger } from '../../core/layout/arranger.js';
import { cornerRadius } from '../../core/paint/corners.js';
import { parseEdges } from '../../core/values/points.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import type { WidgetCore } from '../base/widget-core.js';
import { HudListPart } from './hud-list-part.js';
import { valuesOf } from './list-values.js';

/** Each assignment is parsed, and these are made on every scrolled frame. */
function assignChanges(widget: HudWidget, values: Readonly<Record<string, unknown>>): void {
  for (const name in values) {
    if (Reflect.get(widget, name) !== values[name]) Reflect.set(widget, name, values[name]);
  }
}

/**
 * The fixed parts of a list, inside its border and its padding: a header that holds the columns, a
 * body that holds the rows and clips them, and what shows in their place while there are none.
 */
export class ListFrame {
  readonly body = new HudListPart();
  #header: HudListPart | undefined;
  #empty: HudWidget | undefined;

  constructor(private readonly list: WidgetCore) {
    this.body.append(slotNamed('rows'));
    // Whether the list takes focus depends on what its rows hold.
    this.body.onChildrenChanged = () => list.node.invalidate('style');
  }

  get header(): HudListPart | undefined {
    return this.#header;
  }

  get isShowingEmpty(): boolean {
    return !!this.#empty;
  }

  get insets(): Edges {
    const { look } = this.list.node;
    const { border = NO_EDGES } = look;
    const given = valuesOf(this.list).padding;
    const padding = given === undefined ? look.padding : parseEdges(given);
    const side = (name: keyof Edges): number => Math.max(padding[name], border[name]);
    return { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') };
  }

  get headerHeight(): number {
    return this.#header?.[CORE].node.layout.height ?? 0;
  }

  /** Where the rows show, in the list's box. */
  get view(): Rect {
    const { insets } = this;
    return inset(this.list.node.box, { ...insets, top: insets.top + this.headerHeight });
  }

  /** The scrollbars lie under the header, and in the padding if there is any. */
  get barArea(): Rect {
    const { box, look } = this.list.node;
    const { border = NO_EDGES } = look;
    return inset(box, { ...border, top: this.#header ? this.view.y : border.top });
  }

  /** Makes a header that places the columns so, or takes it away. */
  showHeader(arranger: Arranger | undefined, onResized: () => void): void {
    if (!!arranger === !!this.#header) return;
    this.#header?.remove();
    this.#header = undefined;
    if (arranger) {
      const header = (this.#header = new HudListPart());
      Object.assign(header, { look: 'list-header', role: 'row', ariaRowIndex: '1', onResized });
      header[CORE].node.layout.arranger = arranger;
      header[CORE].node.clipsChildren = true;
      header.append(slotNamed('columns'));
      this.list.element.shadowRoot!.prepend(header);
    }
    onResized();
  }

  showEmpty(isShown: boolean): void {
    if (isShown === this.isShowingEmpty) return;
    this.#empty?.remove();
    this.#empty = undefined;
    this.list.node.invalidate('style');
    if (!isShown) return;
    const holder = document.createElement('div');
    holder.append(slotNamed('empty'));
    const layout = { look: 'list-empty', justifyContent: 'center', alignItems: 'center', gap: 8 };
    this.#empty = Object.assign(document.createElement('hud-stack'), layout);
    this.#empty.append(holder);
    this.list.element.shadowRoot!.append(this.#empty);
  }

  /** Brings the parts to the list's size and look, and the header to the rows' position. */
  place(): void {
    const { body, view, insets } = this;
    const { node, element } = this.list;
    const [header, empty] = [this.#header, this.#empty];
    if (!body.parentNode) element.shadowRoot!.querySelector('slot:not([name])')!.before(body);
    // Without insets, the list's own corners are enough.
    const radius = insets.left > 0 ? cornerRadius(node.look.radius, node.box) - insets.left : 0;
    assignChanges(body, { ...view, radius: Math.max(0, radius) });
    writeAttribute(body, 'role', header ? 'rowgroup' : 'none');
    if (empty) {
      assignChanges(empty, { ...view });
      // A grid holds nothing but rows of cells.
      writeAttribute(empty, 'role', header && 'row');
      writeAttribute(empty.firstElementChild!, 'role', header && 'gridcell');
    }
    if (!header) return;
    assignChanges(header, { x: view.x, y: insets.top, width: view.width });
    const { x } = body[CORE].node.scroll;
    const headerNode = header[CORE].node;
    if (headerNode.scroll.x === x) return;
    headerNode.scroll = x === 0 ? ORIGIN : { x, y: 0 };
    headerNode.invalidate('transform');
    for (const column of headerNode.children) column.client.moved();
  }
}
