import { html } from 'lit';
import { DataStore } from '../src/index.ts';
import { attributes, onStage } from './support/stage.js';

export default { title: 'Input/Drag and drop' };

const LOOT = [
  ['Sword', 'weapon', '#ffc145'],
  ['Helm', 'armour', '#7fe7ff'],
  ['Herb', 'potion', '#8cf06e'],
  ['Bow', 'weapon', '#ffc145'],
  ['Tonic', 'potion', '#ff7a90'],
];

function makePlayer() {
  const bag = Array.from({ length: 200 }, (_, id) => {
    const [name, kind, color] = LOOT[id % LOOT.length];
    return { id, name, color, groups: `item ${kind}` };
  });
  return new DataStore({ bag, weapon: 'Weapon', armour: 'Armour', potion: 'Locked' });
}

function drop(player, { sourceItem, sourceIndex, targetItem, targetIndex, dropTarget }) {
  if (!targetItem) player.set(dropTarget.dropAccepts, sourceItem.name);
  else
    player.set(
      'bag',
      player.get('bag').with(sourceIndex, targetItem).with(targetIndex, sourceItem),
    );
}

const slot = (kind, onOver) => html`
  <hud-panel look="inset" width="110" height="72" drop-accepts=${kind} @hud-dragover=${onOver}>
    <hud-label anchor="center" look="muted" bind-text="Player:${kind}"></hud-label>
  </hud-panel>
`;

function inventory(args) {
  const player = makePlayer();
  return onStage(
    html`
      <hud-store name="Player" .store=${player}></hud-store>
      <hud-stack
        anchor="center"
        direction="row"
        gap="24"
        @hud-drop=${(event) => drop(player, event)}
        ${attributes(args)}
      >
        <hud-list
          aria-label="Bag"
          width="412"
          height="264"
          padding="8"
          tile-width="72"
          gap="6"
          item-key="id"
          bind-items="Player:bag"
          initial-focus
        >
          <template>
            <hud-stack
              width="100%"
              height="100%"
              gap="4"
              align-items="center"
              justify-content="center"
              bind-drag-type="Item:groups"
              drop-accepts="item"
            >
              <hud-panel
                width="26"
                height="26"
                radius="50%"
                bind-background="Item:color"
              ></hud-panel>
              <hud-label font="14px $family" bind-text="Item:name"></hud-label>
            </hud-stack>
          </template>
        </hud-list>
        <hud-stack gap="24">
          ${slot('weapon')} ${slot('armour')} ${slot('potion', (event) => event.preventDefault())}
        </hud-stack>
      </hud-stack>
    `,
    { height: 320 },
  );
}

/** Drag with a pointer, or press G, move and press it again. The locked slot refuses potions. */
export const Inventory = { args: { disabled: false }, render: inventory };

export const RightToLeft = { args: { dir: 'rtl' }, render: inventory };
