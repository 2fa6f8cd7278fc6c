// Checked by `npm run typecheck`. A line marked as an expected error fails the check if it compiles.
import { DataProvider } from '../../../src/core/data/provider.js';
import { DataStore, type Store } from '../../../src/core/data/store.js';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** Compiles only if the value has exactly the expected type. */
declare function hasType<Expected>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Expected> extends true ? [] : [never]
) => void;

const game = new DataStore({
  paused: false,
  players: [{ name: 'Ada', health: 3 }],
  weapon: new DataStore({ ammo: 6 }),
});

hasType<boolean>()(game.get('paused'));
hasType<string>()(game.get('players.0.name'));
hasType<number>()(game.get('players.length'));
hasType<number>()(game.get('weapon.ammo'));
hasType<{ ammo: number }>()(game.get('weapon'));
hasType<boolean>()(game.get().paused);
hasType<{ name: string; health: number }[]>()(
  game.splice('players', 0, 1, { name: 'Bo', health: 1 }),
);
game.subscribe('players.0.health', (health) => hasType<number>()(health));
declare const index: number;
game.set(`players.${index}.health`, 2);
game.set('paused', true);
game.set('weapon', new DataStore({ ammo: 0 }));

// @ts-expect-error A misspelt path.
game.get('players.0.nmae');
// @ts-expect-error A misspelt path in a nested store.
game.get('weapon.amo');
// @ts-expect-error A value of the wrong type.
game.set('players.0.health', 'full');
// @ts-expect-error An item of the wrong type.
game.splice('players', 0, 0, 'Bo');
// @ts-expect-error A misspelt path.
game.subscribe('pause', () => undefined);
// @ts-expect-error The check itself can fail.
hasType<string>()(game.get('paused'));

interface Quest {
  title: string;
  next?: Quest;
  flags: Record<string, boolean>;
}
const quest = new DataStore<Quest>({ title: 'First', flags: {} });
hasType<string | undefined>()(quest.get('next.next.title'));
hasType<boolean>()(quest.get('flags.gate'));

const untyped = new DataStore();
declare const anyPath: string;
untyped.set(anyPath, 1);
untyped.splice(anyPath, 0, 0, 'item');
hasType<unknown>()(untyped.get(anyPath));

class Hero {
  health = 3;
  position = { x: 0, y: 0 };
  jump(): void {}
}
const hero = new DataProvider(new Hero(), ['health', 'position.x']);
hasType<number>()(hero.get('position.x'));
// @ts-expect-error A misspelt field.
new DataProvider(new Hero(), ['helth']);
// @ts-expect-error A method is not data.
hero.get('jump');

class Doubled extends DataStore {
  override get(path = ''): unknown {
    return Number(super.get(path)) * 2;
  }
}

export const servable: Store[] = [game, quest, untyped, hero, new Doubled()];
