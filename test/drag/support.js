import { centerOf, mountScene, mouse } from '../../src/addons/testing/index.js';
import { record } from '../support/scenario.js';

const box = (x, y) => `x="${x}" y="${y}" width="60" height="60" radius="0"`;

/** A red sword, a slot that takes it, and one that does not. */
export const ARMOURY = `
  <hud-panel id="sword" aria-label="Sword" ${box(20, 20)} background="red" drag-type="item weapon">
    <hud-panel id="gem" x="10" y="10" width="10" height="10" radius="0" background="lime"></hud-panel>
  </hud-panel>
  <hud-panel id="head" aria-label="Head" ${box(120, 20)} background="blue" drop-accepts="hat"></hud-panel>
  <hud-panel id="hand" aria-label="Hand" ${box(220, 20)} background="blue" drop-accepts="tool weapon"></hud-panel>`;

export const DRAG_EVENTS = 'hud-dragstart hud-dragover hud-drop hud-dragend';

/** A drag's events as texts, with each run of equal ones as one. */
export function recordDrags(stage) {
  const heard = record(stage, DRAG_EVENTS, ({ type, dropTarget, source, cancelled }) =>
    [type.slice(4), (dropTarget ?? source).id, cancelled && 'cancelled'].filter(Boolean).join(' '),
  );
  return () => heard.filter((text, at) => text !== heard[at - 1]);
}

export async function mountArmoury(more = '') {
  const mounted = await mountScene(ARMOURY + more);
  await mounted.stage.settled;
  return { ...mounted, heard: recordDrags(mounted.stage) };
}

/** Four tiles to a line, each 50 units square, of which four lines show. */
export async function mountBag(more = '', attributes = 'item-key="id"') {
  const mounted = await mountScene(`
    <hud-list id="bag" aria-label="Bag" width="200" height="200" tile-width="50" ${attributes}>
      <template>
        <hud-label width="100%" height="100%" bind-text="Item:id" drag-type="item" drop-accepts="item">
        </hud-label>
      </template>
    </hud-list>${more}`);
  const bag = mounted.get('bag');
  bag.items = Array.from({ length: 400 }, (_, index) => ({ id: `i${index}` }));
  await mounted.stage.settled;
  const drops = record(mounted.stage, 'hud-drop', (event) => [
    event.sourceItem.id,
    event.sourceIndex,
    event.targetItem?.id,
    event.targetIndex,
  ]);
  return { ...mounted, bag, drops, heard: recordDrags(mounted.stage) };
}

/** Presses a widget or a point, and moves on without letting go. */
export async function carry(stage, from, to) {
  const pointOf = (place) => (place instanceof Element ? centerOf(place) : place);
  await mouse.move(pointOf(from));
  await mouse.down();
  await mouse.move(pointOf(to), { steps: 3 });
  await stage.settled;
}

/** The boxes of the drags' pictures. */
export function picturesOf(stage) {
  return [...stage.querySelectorAll('hud-scene')].flatMap((scene) =>
    [...scene.shadowRoot.querySelectorAll('hud-drag-picture')].map(({ bounds }) => bounds),
  );
}

/** What screen readers were last told of each player's drag. */
export function announced(stage) {
  return [...stage.shadowRoot.querySelector('[aria-live]').children].map(
    (line) => line.textContent,
  );
}
