// The stores `Game` and `Map`: health, cooldowns, toasts and the minimap.
import { ABILITIES } from '../game/keepers.js';
import { Followers } from './followers.js';
import { assign, store, translate } from './stage.js';

/** A little less than the clip `toast` in scenes/hud.html, which has faded it out by then. */
const TOAST_LIFE_MS = 3400;
const MOST_TOASTS = 3;
/** The size of the island in scenes/parts/minimap.html, over its size in the world. */
const MAP_SCALE = 0.16;

export class Hud {
  #game = store('Game');
  #party = new Followers(this.#game, 'party');
  #abilities = ['abilities', 'secondAbilities'].map((path) => new Followers(this.#game, path));
  #toastRows = new Followers(this.#game, 'toasts');
  #blips = new Followers(store('Map'), 'blips');
  #toasts = [];
  #world;

  attach(world) {
    this.#world = world;
    this.#toasts = [];
    world.on('wave', (wave) => this.toast('wave', wave, 'icons#flare'));
    world.on('full', () => this.toast('full', '', 'icons#bag'));
    world.on('found', (id) => {
      this.toast('found', translate('item', { context: id }), `icons#${id}`);
    });
    world.on('fallen', ({ kind }) => {
      this.toast('fallen', translate('name', { context: kind }), 'icons#mend');
    });
  }

  toast(kind, value, icon) {
    this.#toasts = [...this.#toasts, { kind, value, icon, ageMs: 0 }].slice(-MOST_TOASTS);
  }

  update(deltaMs) {
    const { keepers, wave, embers, canTalk } = this.#world;
    assign(this.#game, { wave: Math.max(wave, 1), embers, canTalk });
    this.#party.update(keepers, ({ kind, health, maxHealth }) => ({
      kind,
      health,
      maxHealth,
      portrait: `portraits#${kind}`,
    }));
    keepers.forEach(({ isCompanion, waitMs }, seat) => {
      this.#abilities[seat].update(isCompanion ? [] : Object.keys(ABILITIES), (action) => ({
        action,
        icon: `icons#${action}`,
        prompt: `<Prompt:${action}>`,
        wait: waitMs[action] / ABILITIES[action].cooldownMs,
      }));
    });
    this.#updateToasts(deltaMs);
    this.#updateMap();
  }

  #updateToasts(deltaMs) {
    for (const toast of this.#toasts) toast.ageMs += deltaMs;
    this.#toasts = this.#toasts.filter(({ ageMs }) => ageMs < TOAST_LIFE_MS);
    this.#toastRows.update(this.#toasts, ({ kind, value, icon }) => ({ kind, value, icon }));
  }

  #updateMap() {
    const { keepers, shades, elder } = this.#world;
    assign(store('Map'), { x: -keepers[0].x * MAP_SCALE, y: -keepers[0].y * MAP_SCALE });
    this.#blips.update([elder, ...shades, ...keepers], ({ side, x, y }) => ({
      side,
      x: x * MAP_SCALE,
      y: y * MAP_SCALE,
    }));
  }
}
