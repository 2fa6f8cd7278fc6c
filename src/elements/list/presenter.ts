import { render } from 'lit';

/** Gives a row's content: anything that Lit can render, such as an `html` template or an element. */
export type RenderRow<Item = never> = (item: Item, index: number) => unknown;

/** Makes the content of a list's rows. */
export interface Presenter {
  /** What it is made from. Rows are kept for as long as this is the same. */
  readonly source: unknown;
  /** Fills a new row. */
  create?(row: HTMLElement): void;
  /** Shows an item in a row. A template needs none, since its bindings follow `Item`. */
  update?(row: HTMLElement, item: unknown, index: number): void;
}

function createPlainLabel(row: HTMLElement): void {
  const label = document.createElement('hud-label');
  const attributes = {
    'bind-text': 'Item',
    anchor: 'left',
    x: '12',
    'max-width': '90%',
    overflow: 'ellipsis',
  };
  for (const [name, value] of Object.entries(attributes)) label.setAttribute(name, value);
  row.append(label);
}

/** `renderRow`, else the list's `<template>`, else a label with the item as its text. */
export function presenterOf(list: Element, renderRow: RenderRow | undefined): Presenter {
  if (renderRow) {
    return {
      source: renderRow,
      update: (row, item, index) => render(renderRow(item as never, index), row, { host: list }),
    };
  }
  const template = list.querySelector<HTMLTemplateElement>(':scope > template');
  if (!template) return { source: createPlainLabel, create: createPlainLabel };
  // React and Vue fill a template's children, and leave its content empty.
  const { childNodes } = template.content.hasChildNodes() ? template.content : template;
  return {
    source: childNodes.length > 0 && template,
    create: (row) => row.append(...[...childNodes].map((node) => document.importNode(node, true))),
  };
}
