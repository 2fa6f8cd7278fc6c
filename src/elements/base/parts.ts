import { PartSet } from '../../core/parts/part-set.js';
import type { PartHost } from '../../core/parts/part-set.js';
import { type AnyClass, Part, type PartClass, type PartRegistry } from '../../core/parts/part.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from './declarations.js';
import type { ElementCore } from './element-core.js';

/** Default parts by name. A subclass replaces one by using its name, or drops it with `null`. */
export type DefaultParts = Readonly<Record<string, PartClass | null>>;

interface WidgetOwner {
  readonly [CORE]: ElementCore & { readonly node: WidgetNode };
  partsWillInitialize?(): void;
  partsInitialized?(): void;
}

const sets = new WeakMap<object, PartSet>();
const registry: PartRegistry = Object.freeze({ addPart, getPart, getParts, hasPart, removePart });

/** Those who attach parts from outside. Each hears of every widget that comes into a scene. */
export const partProviders = new Set<(widget: object) => void>();

function isWidget(owner: object): owner is WidgetOwner {
  return !!(owner as Partial<WidgetOwner>)[CORE]?.node;
}

function hostOf(owner: object): PartHost {
  const widget = owner as WidgetOwner;
  const core = widget[CORE];
  return {
    attempt: (context, work) => core.attempt(context, work),
    aroundInitializing(initializeAll) {
      core.attempt('partsWillInitialize()', () => widget.partsWillInitialize?.());
      initializeAll();
      core.attempt('partsInitialized()', () => widget.partsInitialized?.());
    },
  };
}

/** A class's own and those that it inherits. The one named `root` is first. */
function defaultPartsOf(type: object | null): DefaultParts {
  const own = (type as { defaultParts?: DefaultParts } | null)?.defaultParts;
  if (!own) return { root: null };
  const inherited = defaultPartsOf(Object.getPrototypeOf(type) as object);
  return Object.hasOwn(type!, 'defaultParts') ? { ...inherited, ...own } : inherited;
}

function checkClass(owner: object, type: PartClass): void {
  if (typeof type !== 'function' || !(type.prototype instanceof Part)) {
    throw new TypeError('A part is given by its class, which must extend Part.');
  }
  if (type.ownerType && !(owner instanceof type.ownerType)) {
    throw new TypeError(`${type.name} can only be a part of a ${type.ownerType.name}.`);
  }
}

/** Default parts are made when anything first asks for a widget's parts. */
function setOf(owner: object): PartSet {
  const known = sets.get(owner);
  if (known) return known;
  if (Object(owner) !== owner) throw new TypeError('Only an object can have parts.');
  const set = new PartSet(owner, registry, isWidget(owner) ? hostOf : undefined);
  sets.set(owner, set);
  if (!isWidget(owner)) return set;
  for (const [name, type] of Object.entries(defaultPartsOf(owner.constructor))) {
    if (!type) continue;
    owner[CORE].attempt(`the default part "${name}"`, () => {
      checkClass(owner, type);
      set.add(type);
    });
  }
  beginParts(owner);
  return set;
}

function beginParts(widget: WidgetOwner): void {
  const { node, scope } = widget[CORE];
  if (node.scene && node.scene === scope.scene) sets.get(widget)?.begin(node.scene.animator);
}

/** A widget's scope has another scene, or none. Its parts begin once the tree has taken it in. */
export function followScene(widget: object): void {
  const core = (widget as WidgetOwner)[CORE];
  const set = sets.get(widget);
  set?.end();
  const { defaultParts } = widget.constructor as { defaultParts?: DefaultParts };
  if (!core.scope.scene || !(set ?? defaultParts ?? partProviders.size > 0)) return;
  core.schedule({
    run() {
      if (defaultParts) setOf(widget);
      for (const provide of partProviders) provide(widget);
      beginParts(widget as WidgetOwner);
    },
  });
}

/** Attaches a new part to any object, and returns it. An owner may have several of one class. */
export function addPart<Kind extends Part>(owner: object, type: PartClass<Kind>): Kind {
  checkClass(owner, type);
  const part = setOf(owner).add(type);
  // A widget that has only just been connected is not in the tree yet.
  if (isWidget(owner) && owner[CORE].scope.scene) {
    owner[CORE].schedule({ run: () => beginParts(owner) });
  }
  return part;
}

/** All an owner's parts, or those of a class and its subclasses, oldest first. */
export function getParts<Kind extends Part = Part>(owner: object, type?: AnyClass<Kind>): Kind[] {
  return setOf(owner).parts.filter((part): part is Kind => !type || part instanceof type);
}

export function getPart<Kind extends Part>(owner: object, type: AnyClass<Kind>): Kind | undefined {
  return getParts(owner, type)[0];
}

export function hasPart(owner: object, type: AnyClass<Part>): boolean {
  return !!getPart(owner, type);
}

/** Removes one part, or every part of a class. Returns whether there was any. */
export function removePart(owner: object, partOrType: Part | AnyClass<Part>): boolean {
  const parts = typeof partOrType === 'function' ? getParts(owner, partOrType) : [partOrType];
  const set = setOf(owner);
  return parts.toReversed().filter((part) => set.remove(part)).length > 0;
}
