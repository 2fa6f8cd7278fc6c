import { mountScene } from '../../src/addons/testing/index.js';

export const NAME = '<template><hud-label bind-text="Item:name"></hud-label></template>';
export const PAD = { accept: 0, up: 12, down: 13, left: 14, right: 15 };

export const people = (length, first = 0) =>
  Array.from({ length }, (_, step) => ({ id: `p${first + step}`, name: `Pilot ${first + step}` }));

/** A seeded source of whole numbers below a limit. */
export function randomFrom(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

export const rowsOf = (list) => [...list.querySelectorAll('hud-list-row')];
export const textOf = (element) =>
  [...element.querySelectorAll('hud-label, hud-button')]
    .map(({ lines }) => lines.join(' '))
    .join('|');

/** A list at the stage's corner: 200 by 100 with rows of 20, unless its attributes say otherwise. */
export async function mountList(attributes, content = NAME, items = people(1000), more = '') {
  const mounted = await mountScene(
    `<hud-list id="list" ${attributes} width="200" height="100" row-height="20">${content}</hud-list>${more}`,
  );
  const list = mounted.get('list');
  if (items) list.items = items;
  await mounted.stage.settled;
  /** The rows in view, each as its text and how far below the list's top it begins. */
  const shown = () => {
    mounted.stage.tick(0);
    const { y, height } = list.bounds;
    return rowsOf(list)
      .map((row) => ({ row, top: row.bounds.y - y - list.scrollY }))
      .filter(({ row, top }) => top + row.bounds.height > 0 && top < height)
      .map(({ row, top }) => [textOf(row), Math.round(top * 100) / 100 + 0]);
  };
  const texts = () => rowsOf(list).map(textOf);
  return { ...mounted, list, shown, texts };
}

/** A row as tall as its item says. */
export const SIZED =
  '<template><hud-label bind-height="Item:height" bind-text="Item:name"></hud-label></template>';

/** People of four heights. */
export const sized = (length, first = 0) =>
  people(length, first).map((item, step) => ({ ...item, height: 10 + ((first + step) % 4) * 15 }));
