import { writeAttribute } from '../../browser/dom.js';
import { HudError } from '../../core/errors.js';
import { describeElement } from '../base/error-reporter.js';
import { type Origin, origins, originsOf } from '../base/origin.js';
import { markupValues } from '../base/rewrites.js';
import { copyOf } from '../base/templates.js';
import { type Copy, type Patch, PATCH } from './hot.js';

/** A server can answer every URL with a file that names a new one. */
const MAX_DEPTH = 32;

/** Marks what is Hudlit's own, since a clone of its host, or its `innerHTML`, brings that along. */
const COPIED = 'data-copied';

function claimAsCopy(element: Element, origin: Origin): void {
  origins.set(element, origin);
  element.setAttribute(COPIED, '');
}

/** Changes an attribute as markup does, which saved state tells from a change at run time. */
export function writeMarkup(element: Element, attribute: string, value: string | null): void {
  writeAttribute(element, attribute, value ?? undefined);
  markupValues.get(element)?.delete(attribute);
}

function nameOf({ source }: Origin): string {
  return typeof source === 'string' ? source.split('/').at(-1)! : describeElement(source);
}

function checkNesting(host: Element, origin: Origin): void {
  const outer = originsOf(host);
  const again = outer.findIndex(({ source }) => source === origin.source);
  if (again >= 0) {
    const ring = [...outer.slice(0, again + 1).reverse(), origin].map(nameOf).join(' → ');
    throw new HudError('circular-prefab', `it contains itself: ${ring}. Remove one link.`);
  }
  if (outer.length >= MAX_DEPTH) {
    throw new HudError('limit-exceeded', `it is ${MAX_DEPTH} prefabs deep. Nest less deeply.`);
  }
}

/** The copy of a file or a template inside an element. It goes before the element's own children. */
export class Content {
  #copy: Copy | undefined;
  #outermost: readonly Element[] = [];

  constructor(private readonly host: Element) {}

  /** Throws, and is left empty, if the host lies inside a copy of the same source. */
  fill(pattern: ParentNode, origin: Origin): void {
    this.clear();
    for (const child of [...this.host.children]) {
      if (child.hasAttribute(COPIED) && !origins.has(child)) child.remove();
    }
    checkNesting(this.host, origin);
    const outermost = [...pattern.children].map(copyOf);
    for (const element of outermost) claimAsCopy(element, origin);
    const elements = outermost.flatMap((element) => [element, ...element.querySelectorAll('*')]);
    this.#copy = { pattern, elements };
    this.#outermost = outermost;
    this.host.prepend(...outermost);
  }

  /** Takes a new version of its source. Under hot reload, the elements that are in both stay. */
  update(pattern: ParentNode, origin: Origin): void {
    const patch = (globalThis as { [PATCH]?: Patch })[PATCH];
    const old = this.#copy;
    if (!patch || !old || old.pattern === pattern) {
      this.fill(pattern, origin);
      return;
    }
    const outermost: Element[] = [];
    const claim = (element: Element): void => {
      claimAsCopy(element, origin);
      outermost.push(element);
    };
    for (const element of this.#outermost) origins.delete(element);
    this.#copy = {
      pattern,
      elements: patch(this.host, old, pattern, { claim, write: writeMarkup }),
    };
    this.#outermost = outermost;
  }

  clear(): void {
    const outermost = this.#outermost;
    this.#outermost = [];
    this.#copy = undefined;
    for (const element of outermost) element.remove();
  }
}
