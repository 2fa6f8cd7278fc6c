import { observeContent } from './content-observer.js';
import { CORE } from './declarations.js';
import type { ElementCore } from './element-core.js';

const ANY_EDIT = { childList: true, characterData: true, attributes: true, subtree: true };

/** Stands for what a template holds, and is replaced when that is edited. */
const editions = new WeakMap<HTMLTemplateElement, { readonly owner: Element }>();

/** React and Vue fill a template's children, and leave its content empty. */
export function contentOf(template: HTMLTemplateElement): ParentNode {
  return template.content.hasChildNodes() ? template.content : template;
}

function ownTemplate(element: Element): HTMLTemplateElement | null {
  return element.querySelector<HTMLTemplateElement>(':scope > template');
}

/** An element's own `<template>`, once there is anything in it. */
export function templateOf(element: Element): HTMLTemplateElement | undefined {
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
    for (const holder of [template, template.content]) observeContent(holder, expire, ANY_EDIT);
  }
  return editions.get(template);
}

function elementsIn(node: Node): Element[] {
  return node instanceof Element ? [node, ...node.querySelectorAll('*')] : [];
}

function copyProperties(from: Element, to: Element): void {
  const [source, copy] = [from, to].map((element) => (element as { [CORE]?: ElementCore })[CORE]);
  if (!source || !copy) return;
  for (const [name, declaration] of source.table.byName) {
    const value = source.values.authored(name);
    if (value !== copy.values.authored(name)) copy.assign(declaration, value);
  }
}

/** A copy of part of a template, with what a framework has given it as properties, not attributes. */
export function copyOf<Copied extends Node>(node: Copied): Copied {
  const copy = document.importNode(node, true);
  // What is in a template's content has not been upgraded, and so has no properties.
  if (node.ownerDocument !== document) return copy;
  const copies = elementsIn(copy);
  elementsIn(node).forEach((element, at) => copyProperties(element, copies[at]!));
  return copy;
}

export function stamp(template: HTMLTemplateElement, into: Element): void {
  into.append(...[...contentOf(template).childNodes].map(copyOf));
}
