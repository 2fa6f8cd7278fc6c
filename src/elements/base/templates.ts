import { observeContent } from './content-observer.js';
import { CORE } from './declarations.js';
import type { ElementCore } from './element-core.js';

const ANY_EDIT = { childList: true, characterData: true, attributes: true, subtree: true };

/** What holds a pattern. Hydration in React and Vue breaks a `<template>`, so a `<div>` may stand in. */
const TEMPLATE = ':is(template, div[slot=template])';

/** Stands for what a template holds, and is replaced when that is edited. */
const editions = new WeakMap<Element, { readonly owner: Element }>();

/** React and Vue fill a template's children, and leave its content empty. */
export function contentOf(template: Element): ParentNode {
  return holdersOf(template).find((holder) => holder.hasChildNodes()) ?? template;
}

function holdersOf(template: Element): ParentNode[] {
  return template instanceof HTMLTemplateElement ? [template.content, template] : [template];
}

/** Whether an element is only a pattern for others. */
export function isInTemplate(element: Element): boolean {
  return !!element.closest(TEMPLATE);
}

function ownTemplate(element: Element): Element | null {
  return element.querySelector(`:scope > ${TEMPLATE}`);
}

/** An element's own `<template>`, once there is anything in it. */
export function templateOf(element: Element): Element | undefined {
  const template = ownTemplate(element);
  return template && contentOf(template).hasChildNodes() ? template : undefined;
}

/** The same object until an element's template is replaced or edited. `onEdit` hears of an edit. */
export function templateEdition(element: Element, onEdit: () => void): object | undefined {
  const template = ownTemplate(element);
  if (!template) return undefined;
  if (editions.get(template)?.owner !== element) {
    editions.set(template, { owner: element });
    const expire = (): void => {
      editions.delete(template);
      onEdit();
    };
    for (const holder of holdersOf(template)) observeContent(holder, expire, ANY_EDIT);
  }
  return editions.get(template);
}

function elementsIn(node: Node): Element[] {
  return node instanceof Element ? [node, ...node.querySelectorAll('*')] : [];
}

function copyProperties(from: Element, to: Element): void {
  const [source, copy] = [from, to].map((element) => (element as { [CORE]?: ElementCore })[CORE]);
  if (!copy) return;
  // What is in a template's content is never upgraded, so Svelte's assignments lie on it as fields.
  if (!source) {
    for (const [name, value] of Object.entries(from)) if (name in to) Reflect.set(to, name, value);
    return;
  }
  for (const [name, declaration] of source.table.byName) {
    const value = source.values.authored(name);
    if (value !== copy.values.authored(name)) copy.assign(declaration, value);
  }
}

/** A copy of part of a template, with what a framework has given it as properties, not attributes. */
export function copyOf<Copied extends Node>(node: Copied): Copied {
  const copy = document.importNode(node, true);
  const copies = elementsIn(copy);
  elementsIn(node).forEach((element, at) => copyProperties(element, copies[at]!));
  return copy;
}

export function stamp(template: Element, into: Element): void {
  into.append(...[...contentOf(template).childNodes].map(copyOf));
}
