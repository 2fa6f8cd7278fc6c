import type { ReactiveControllerHost } from 'lit';
import { slotNamed } from '../../browser/dom.js';
import { coreOf, type HookedWidget, type WidgetCore } from './widget-core.js';

type Values = Readonly<Record<string, unknown>>;

/** The children that replace a control's pieces: those whose `slot` is a piece's name. */
export class SlottedPieces {
  /** What each piece's child has had overridden. */
  #held: Map<string, { readonly child: WidgetCore; readonly values: Values }> | undefined;

  /** The pieces draw in the order of their names, under the control's other children. */
  constructor(
    private readonly control: WidgetCore,
    private readonly names: readonly string[],
  ) {}

  /** Call from `createRenderRoot`. */
  addSlots(root: ParentNode): HTMLSlotElement[] {
    const { control } = this;
    const slots = this.names.map(slotNamed);
    root.prepend(...slots);
    // A child whose `slot` changes is never disconnected, so nothing else would tell.
    root.addEventListener('slotchange', () => {
      control.scope.stage?.childrenChanged(control.element);
    });
    // A child may be taken from a control that has been removed, and so hears of nothing.
    (control.element as HookedWidget & ReactiveControllerHost).addController({
      hostDisconnected: () => this.names.forEach((name) => this.hold(name, {})),
    });
    return slots;
  }

  /** It may change whenever the control's `childrenChanged()` is called. */
  get(name: string): WidgetCore | undefined {
    return this.control.node.children.map(coreOf).find(({ element }) => element.slot === name);
  }

  /**
   * Overrides properties of a piece's child, if it has one, as an animation does: without rewriting
   * what its author wrote. It lets go of what it held before, also in a child that has gone.
   */
  hold(name: string, values: Values): void {
    const child = this.get(name);
    const last = this.#held?.get(name);
    for (const property of Object.keys(last?.values ?? {})) {
      if (last!.child !== child || !(property in values)) this.#set(last!.child, property);
    }
    this.#held?.delete(name);
    if (!child) return;
    (this.#held ??= new Map()).set(name, { child, values });
    for (const [property, value] of Object.entries(values)) this.#set(child, property, value);
  }

  #set(child: WidgetCore, property: string, value?: unknown): void {
    child.setAnimated(child.declaration(property), this, value);
  }
}
