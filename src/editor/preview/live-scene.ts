import type { AttributeChanges } from '../document/attribute-edits.js';
import type { NodeKey } from '../document/scene-tree.js';
import { keyOf } from './pattern.js';

/** An element of the preview, and what the file last said of it. */
interface Twin {
  readonly live: Element;
  readonly written: Element;
}

function ownText(element: Element): string {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  return texts.map(({ data }) => data.trim()).join('');
}

/** `isEqualNode` does not look into the templates that a template holds. */
function holdTheSame(a: HTMLTemplateElement, b: HTMLTemplateElement): boolean {
  if (!a.content.isEqualNode(b.content)) return false;
  const others = b.content.querySelectorAll('template');
  const inner = [...a.content.querySelectorAll('template')];
  return inner.every((template, index) => holdTheSame(template, others[index]!));
}

/** Those who use a template see an edit only as a new element. */
function canStandFor({ written }: Twin, next: Element): boolean {
  if (!(written instanceof HTMLTemplateElement)) return written.localName === next.localName;
  return next instanceof HTMLTemplateElement && holdTheSame(written, next);
}

function writeAttribute(element: Element, name: string, value: string | null | undefined): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** A move disconnects an element, so only those that are out of order are moved. */
function putInOrder(parent: Element, children: readonly Element[]): void {
  let next: Element | undefined;
  for (const child of children.toReversed()) {
    const isBefore =
      !next || child.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (child.parentNode !== parent || !isBefore) parent.insertBefore(child, next ?? null);
    next = child;
  }
}

/** The running copy of a scene. It follows the file by changing only the elements that an edit did. */
export class LiveScene {
  /** The `<hud-scene>`, to put on a stage. */
  readonly element: Element;
  #root: Twin;
  #twins = new Map<NodeKey | undefined, Twin>();
  /** For each element that differs from the file for now, what its attributes were. */
  readonly #tried = new Map<Element, Map<string, string | null>>();

  constructor(pattern: Element) {
    const written = pattern.cloneNode(true) as Element;
    // The pattern's own outermost element is the one that knows its file's URL.
    pattern.replaceChildren();
    this.element = document.adoptNode(pattern);
    this.#root = { live: this.element, written };
    this.update(written);
  }

  elementOf(key: NodeKey): Element | undefined {
    return this.#twins.get(key)?.live;
  }

  /** Those of `renewed` are made again, whatever the edit was. */
  update(pattern: Element, renewed?: ReadonlySet<Element>): void {
    this.endTrials();
    const olds = this.#twins;
    const news = [pattern, ...pattern.querySelectorAll('*')];
    const kept = new Map<Element, Twin>([[pattern, this.#root]]);
    for (const next of news.slice(1)) {
      const old = olds.get(keyOf(next));
      const canStay = old && old !== this.#root && !renewed?.has(old.live);
      if (canStay && canStandFor(old, next)) kept.set(next, old);
    }
    const staying = new Set(kept.values());
    for (const old of olds.values()) if (!staying.has(old)) old.live.remove();

    const lives = new Map<Element, Element>();
    for (const next of news) {
      const old = kept.get(next);
      const live = old?.live ?? document.importNode(next, next instanceof HTMLTemplateElement);
      lives.set(next, live);
      if (old) followAttributes(old, next);
      if (ownText(next) !== (old ? ownText(old.written) : '')) followText(live, next);
    }
    for (const [next, live] of lives) {
      const children = [...next.children].map((child) => lives.get(child)!);
      putInOrder(live, children);
    }
    this.#twins = new Map(
      news.map((next) => [keyOf(next), { live: lives.get(next)!, written: next }]),
    );
    this.#root = this.#twins.get(keyOf(pattern))!;
  }

  /** Shows attributes that the file does not have, as a drag does, until `endTrials` or an edit. */
  try(live: Element, changes: AttributeChanges): void {
    const olds = this.#tried.get(live) ?? new Map<string, string | null>();
    this.#tried.set(live, olds);
    for (const [name, value] of Object.entries(changes)) {
      if (!olds.has(name)) olds.set(name, live.getAttribute(name));
      writeAttribute(live, name, value);
    }
  }

  endTrials(): void {
    for (const [live, olds] of this.#tried)
      for (const [name, value] of olds) writeAttribute(live, name, value);
    this.#tried.clear();
  }
}

function followAttributes({ live, written }: Twin, next: Element): void {
  for (const name of new Set([...written.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (value !== written.getAttribute(name)) writeAttribute(live, name, value);
  }
}

function followText(live: Element, next: Element): void {
  for (const node of [...live.childNodes]) if (node instanceof Text) node.remove();
  live.prepend(
    ...[...next.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])),
  );
}
