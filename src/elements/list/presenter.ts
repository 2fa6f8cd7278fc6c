import { nothing, render } from 'lit';
import { documentLoading, writeAttribute } from '../../browser/dom.js';
import { HudError } from '../../core/errors.js';
import { type Entry, fieldOf } from '../../core/list/item-view.js';
import { isObject } from '../../core/support/basics.js';
import type { ElementCore } from '../base/element-core.js';
import { stamp, templateEdition, templateOf } from '../base/templates.js';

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

/** The fields that stand for an item when nothing says which does. */
export const USUAL_FIELDS = ['name', 'label', 'text', 'title'];

/** What a label binds to show an item as text. */
function textReference(core: ElementCore, item: unknown, isEarly: boolean): string {
  if (!isObject(item)) return 'Item';
  const field = USUAL_FIELDS.find((name) => fieldOf(item, [name]) !== undefined);
  if (field || isEarly) return `Item:${field ?? 'name'}`;
  const cause = `an item has none of the fields ${USUAL_FIELDS.join(', ')} to show`;
  core.report(new HudError('invalid-value', `${cause}. Put a <template> for its rows inside it.`));
  return 'Item:name';
}

function labelPresenter(core: ElementCore, properties: object, onLoad: () => void): Presenter {
  // The parser may not have reached a template or a column yet. If none comes, the rows start again.
  const loading = documentLoading();
  void loading?.then(onLoad);
  return {
    source: loading ? document : properties,
    create: (row) => row.append(Object.assign(document.createElement('hud-label'), properties)),
    update(row, { item }) {
      const reference = core.attempt('items', () => textReference(core, item, !!loading));
      writeAttribute(row.firstElementChild!, 'bind-text', reference);
    },
  };
}

/**
 * An element's `renderRow`, else its `<template>`, else a label with the item as its text and the
 * properties of `label`. `onEdit` hears when the template changes.
 */
export function presenterOf(core: ElementCore, label: object, onEdit: () => void): Presenter {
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
  const source = templateEdition(host, onEdit);
  const template = templateOf(host);
  if (!template) return labelPresenter(core, label, onEdit);
  return { source, create: (row) => stamp(template, row) };
}
