import { writeAttribute } from '../../browser/dom.js';
import { mixOf, type Offsets, offsetsOf } from '../../core/animation/blends.js';
import type { Channel, Mix } from '../../core/animation/channel.js';
import { expected, HudError, inContext } from '../../core/errors.js';
import { expandTokens } from '../../core/skin/skin-data.js';
import { baseLook } from '../../core/tree/styling.js';
import { type Declaration, parseValue } from '../../core/values/declaration.js';
import type { Layer } from '../../core/values/property-values.js';
import type { ElementCore } from '../base/element-core.js';
import { WidgetCore } from '../base/widget-core.js';

/** What a property that is not set looks like, so that there is something to blend from. */
const UNSET = new Map<string, (core: WidgetCore) => unknown>([
  ['tint', () => '#ffffff'],
  ['background', ({ node }) => baseLook(node).background ?? 'transparent'],
  ['color', ({ node }) => baseLook(node).color ?? 'transparent'],
  ['radius', ({ node }) => baseLook(node).radius],
  ['origin', ({ values }) => values.current.anchor],
  ['margin', () => '0'],
  ['padding', ({ node: { padding: p } }) => `${p.top} ${p.right} ${p.bottom} ${p.left}`],
  ['uv', () => '0 0 1 1'],
  ['reveal', ({ element }) => (element as { length?: number }).length],
]);

const channels = new WeakMap<ElementCore, Map<Declaration, PropertyChannel>>();

/** A declared property of an element, as animations see it. Each property has one. */
export class PropertyChannel implements Channel {
  readonly mix: Mix | undefined;
  readonly #unset: ((core: WidgetCore) => unknown) | undefined;
  #offsets: Offsets | undefined;

  /** Takes a property's name or its attribute's. Throws if there is no such property. */
  static of(core: ElementCore, name: string): PropertyChannel {
    const declaration = core.declaration(name);
    const own = channels.get(core) ?? new Map<Declaration, PropertyChannel>();
    channels.set(core, own);
    if (!own.has(declaration)) own.set(declaration, new PropertyChannel(core, declaration));
    return own.get(declaration)!;
  }

  private constructor(
    private readonly core: ElementCore,
    readonly declaration: Declaration,
  ) {
    const mix = mixOf(declaration.type);
    this.#unset = UNSET.get(declaration.name);
    this.mix = mix && ((from, to, progress) => this.#blend(mix, from, to, progress));
  }

  /** The value in effect. */
  get current(): unknown {
    return this.core.values.current[this.declaration.name];
  }

  get isBlank(): boolean {
    return !this.mix && (this.core.values.rest(this.declaration.name) ?? '') === '';
  }

  /** Reads a value, or a relative key's offset. Throws if it is neither. */
  parse(input: unknown, isOffset = false): unknown {
    const value = isOffset ? this.offsets().parse(input) : parseValue(this.declaration, input);
    if (value === undefined) throw expected(`a value for "${this.declaration.attribute}"`);
    return value;
  }

  /** Throws if the property cannot be animated relative to its rest value. */
  offsets(): Offsets {
    this.#offsets ??= offsetsOf(this.declaration);
    if (this.#offsets) return this.#offsets;
    const problem = `nothing can be added to "${this.declaration.attribute}". Remove "relative".`;
    throw new HudError('invalid-value', problem);
  }

  add(base: unknown, offset: unknown): unknown {
    const start = this.#concrete(base);
    if (start === undefined) return base;
    const sum = this.offsets().add(start, offset);
    // Blending holds a value within what the property allows.
    return this.mix!(sum, sum, 0);
  }

  /** A value to set out from: in place of an `auto` size, the size that was last laid out. */
  measured(value: unknown): unknown {
    const { core, declaration } = this;
    const { name } = declaration;
    if (value !== 'auto' || (name !== 'width' && name !== 'height')) return value;
    return core instanceof WidgetCore && core.node.layout.hasBox ? core.node.layout[name] : value;
  }

  hold(layer: Layer, isHeld: boolean): void {
    this.core.setLayer(this.declaration, layer, isHeld);
    if (this.declaration.name === 'hidden') this.#markHidden();
  }

  refresh(): void {
    this.core.layerChanged(this.declaration);
    if (this.declaration.name === 'hidden') this.#markHidden();
  }

  /** The attribute is the author's, so this is what hides the box from screen readers, or shows it. */
  #markHidden(): void {
    const { core } = this;
    const shown = core.values.isAnimated('hidden') ? String(this.current) : undefined;
    writeAttribute(core.element, 'data-hidden', shown);
  }

  /** A value with what it leaves to the skin filled in. */
  #concrete(value: unknown): unknown {
    const { core } = this;
    if (!this.#unset || !(core instanceof WidgetCore)) return value;
    if (typeof value !== 'string' || !value.includes('$')) return value ?? this.#unset(core);
    try {
      return this.parse(expandTokens(value, core.skin.parts.tokens));
    } catch {
      // The style phase reports a wrong token, once the value is in effect.
      return undefined;
    }
  }

  #blend(mix: Mix, from: unknown, to: unknown, progress: number): unknown {
    try {
      const start = this.#concrete(from);
      const end = this.#concrete(to);
      if (start !== undefined && end !== undefined) return mix(start, end, progress);
    } catch (thrown) {
      const context = `mix() of "${this.declaration.attribute}"`;
      this.core.report(inContext(context, thrown), context);
    }
    return progress < 0.5 ? from : to;
  }
}
