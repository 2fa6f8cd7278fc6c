import { nothing, render } from 'lit';
import type { Entry } from '../../core/list/item-view.js';
import type { ElementCore } from '../base/element-core.js';

/** Gives a row's content: anything that Lit can render, such as an `html` template or an element. */
export type RenderRow<Item = never> = (item: Item, index: number) => unknown;

/** Makes the content of rows. */
export interface Presenter {
  /** What it is made from. Rows are kept for as long as this is the same. */
  readonly source: unknown;
  /** Fills a new row. */
  create?(row: HTMLElement): void;
  /** Shows an item in a row. A template needs none, since its bindings follow `Item`. */
  update?(row: HTMLElement, entry: Entry): void;
}

/** React and Vue fill a template's children, and leave its content empty. */
export function contentOf(template: HTMLTemplateElement): ParentNode {
  return template.content.hasChildNodes() ? template.content : template;
}

/** An element's own `<template>`, once there is anything in it. */
export function templateOf(element: Element): HTMLTemplateElement | undefined {
  const template = element.querySelector<HTMLTemplateElement>(':scope > template');
  return template && contentOf(template).hasChildNodes() ? template : undefined;
}

export function stamp(template: HTMLTemplateElement, into: Element): void {
  into.append(
    ...[...contentOf(template).childNodes].map((node) => document.importNode(node, true)),
  );
}

/** An element's `renderRow`, else its `<template>`, else a label with the item as its text. */
export function presenterOf(core: ElementCore, labelAttributes: object): Presenter {
  const { element: host } = core;
  const renderRow = core.values.current.renderRow as RenderRow | undefined;
  if (renderRow) {
    return {
      source: renderRow,
      update(row, { item, index }) {
        const isShown = core.attempt('renderRow()', () =>
          render(renderRow(item as never, index), row, { host }),
        );
        // What the row showed belongs to another item.
        if (!isShown) render(nothing, row, { host });
      },
    };
  }
  const template = templateOf(host);
  if (template) return { source: template, create: (row) => stamp(template, row) };
  return {
    source: labelAttributes,
    create: (row) =>
      row.append(
        Object.assign(document.createElement('hud-label'), { bindText: 'Item' }, labelAttributes),
      ),
  };
}
