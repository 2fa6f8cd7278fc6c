// The showcase on a phone, with two players, on each renderer, and as data for other tools.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { World } from '../../examples/showcase/game/world.js';
import { fromRoot } from '../../scripts/lib/index.mjs';
import { Keyboard, Pad } from './showcase/devices.mjs';
import { GamePage } from './showcase/game-page.mjs';
import { findMisfits } from './showcase/misfits.mjs';

const PHONES = {
  upright: { viewport: { width: 390, height: 844 }, insets: { top: 47, bottom: 34 } },
  sideways: { viewport: { width: 844, height: 390 }, insets: { left: 47, right: 47, bottom: 21 } },
};
const LANGUAGES = ['en', 'ar', 'ja'];

const inShowcase = (file) => fromRoot(`examples/showcase/${file}`);
const readText = (file) => readFileSync(inShowcase(file), 'utf8');

async function open(test, ...setup) {
  const game = await GamePage.open(...setup);
  test.after(() => game.page.close());
  return game;
}

async function tap(game, name) {
  const { x, y, width, height } = await game.find('button', name).boundingBox();
  await game.page.touchscreen.tap(x + width / 2, y + height / 2);
  await game.finishTransitions();
}

describe('the showcase on a phone', () => {
  for (const [name, { viewport, insets }] of Object.entries(PHONES)) {
    it(`fits each screen in the safe area in each language, and is played by touch, ${name}`, async (test) => {
      const game = await open(test, { viewport, hasTouch: true, isMobile: true });
      const browser = await game.page.context().newCDPSession(game.page);
      await browser.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await game.page.reload();
      await game.waitForStart();

      async function expectFit(id) {
        for (const language of LANGUAGES.toReversed()) {
          await game.page.evaluate((code) => {
            document.querySelector('hud-stage').stores.get('Settings').set('language', code);
          }, language);
          await game.settle();
          const misfits = await game.page.locator(`#${id}`).evaluate(findMisfits, insets);
          assert.deepEqual(misfits, [], `${id} in ${language}`);
        }
      }

      async function visit(button, id, wayBack) {
        await tap(game, button);
        await expectFit(id);
        await tap(game, wayBack);
      }

      await expectFit('title');
      await visit('Options', 'options', 'Back');
      await visit('Servers', 'servers', 'Back');
      await tap(game, 'Play');
      await expectFit('select');
      await tap(game, 'Begin');

      const stick = await game.page.locator('hud-stick').boundingBox();
      const touchPoints = [{ x: stick.x + stick.width - 5, y: stick.y + stick.height / 2 }];
      await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await game.pass(600);
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await game.pass(200);
      await expectFit('hud');
      await tap(game, 'Flare');
      assert.ok(await game.world(({ keepers }) => keepers[0].waitMs.flare > 0));

      await tap(game, 'Talk');
      await tap(game, 'Skip');
      await expectFit('dialogue');
      await tap(game, 'Farewell');
      await visit('Bag', 'bag', 'Close');
      await visit('Chat', 'chat', 'Close');
      await visit('Pause', 'pause', 'Resume');
      game.expectNoProblems();
    });
  }
});

describe('the showcase', () => {
  it('lets a second player join, pick and play with a pad of their own', async (test) => {
    const game = await open(test);
    const [first, second] = [new Keyboard(game), new Pad(game)];
    await first.press('accept');
    await game.expectScenes('select');
    await second.press('pause');
    await first.press('right');
    await second.press('right right right right accept');
    await first.press('right accept down accept');
    await game.expectScenes('world', 'hud');
    assert.deepEqual(await game.world(({ rules }) => rules.party), [
      { id: 'badger', isCompanion: false },
      { id: 'hare', isCompanion: false },
    ]);

    await second.press('flare');
    await second.walkRight(100);
    const keepers = await game.world((world) =>
      world.keepers.map(({ isWalking, waitMs }) => [isWalking, waitMs.flare > 0]),
    );
    assert.deepEqual(keepers, [
      [false, false],
      [true, true],
    ]);
    game.expectNoProblems();
  });

  it('joins a server that was searched for, and starts a broken-off talk afresh', async (test) => {
    const game = await open(test);
    const keyboard = new Keyboard(game);
    await keyboard.press('down accept');
    await game.expectScenes('title', 'servers');
    await game.page.getByLabel('Search').fill('49999');
    await game.settle();
    assert.ok((await game.drawnText('#servers')).includes('1 server'));
    await game.page.getByRole('grid').focus();
    await keyboard.press('down accept');
    await game.expectScenes('select');
    await keyboard.press('down right accept');
    await game.expectScenes('world', 'hud');
    assert.equal(await game.world(({ rules }) => rules.seed), 49999);

    await keyboard.walkRight(600);
    await keyboard.press('talk');
    await game.finishTransitions();
    await keyboard.press('cancel');
    await game.expectScenes('world', 'hud');
    await keyboard.press('talk');
    await game.expectScenes('world', 'hud', 'dialogue');
    assert.equal(await game.stored('Talk', 'isTyping'), true);
    game.expectNoProblems();
  });

  for (const renderer of ['webgl', 'worker']) {
    it(`draws its HUD with ?renderer=${renderer}`, async (test) => {
      const game = await open(test, undefined, `&renderer=${renderer}`);
      const keyboard = new Keyboard(game);
      await keyboard.press('accept');
      await game.expectScenes('select');
      await keyboard.press('down right accept');
      await game.expectScenes('world', 'hud');

      const drawn = await game.find('progressbar', 'Rusk').evaluate(async (bar) => {
        const stage = bar.closest('hud-stage');
        const { data, width } = await stage.snapshot();
        const { x, y } = bar.getBoundingClientRect();
        const start = 4 * (Math.round(y + 8) * width + Math.round(x + 40));
        return { renderer: stage.activeRenderer, color: [...data.slice(start, start + 4)] };
      });
      assert.deepEqual(drawn, { renderer, color: [0x62, 0xd9, 0x8a, 255] });
      game.expectNoProblems();
    });
  }

  it('plays the same game from the same seed, at any frame rate', () => {
    function play(seed, frameMs) {
      const party = [{ id: 'fox' }, { id: 'owl', isCompanion: true }];
      const world = new World({ party, seed, difficulty: 'normal' });
      const intent = { way: { x: 0, y: 0 }, casts: [] };
      for (let time = 0; time < 20_000; time += frameMs) world.step(frameMs, [intent, intent]);
      return JSON.stringify([world.embers, world.keepers, world.shades]);
    }
    assert.equal(play(5, 4), play(5, 250));
    assert.notEqual(play(5, 250), play(6, 250));
  });

  it('has every message in every language', () => {
    const keysOf = (messages) =>
      Object.entries(messages).flatMap(([key, value]) =>
        typeof value === 'string' ? key : keysOf(value).map((inner) => `${key}.${inner}`),
      );
    const [english, ...others] = LANGUAGES.map((language) =>
      keysOf(JSON.parse(readText(`strings/${language}.json`))),
    );
    for (const keys of others) assert.deepEqual(keys, english);
  });

  it('has sample data for every path that its scenes bind', () => {
    const samples = JSON.parse(readText('sample-data.json'));
    const servedByHudlit = ['Strings', 'Input', 'Item', 'Params', 'Prompt', 'Styles'];
    const references = readdirSync(inShowcase('scenes'), { recursive: true })
      .filter((file) => file.endsWith('.html'))
      .flatMap((file) => [...readText(`scenes/${file}`).matchAll(/["!<=]([A-Z]\w+):([\w$.]+)/g)])
      .filter(([, store]) => !servedByHudlit.includes(store));
    const missing = references
      .filter(([, store, path]) => {
        return path.split('.').reduce((value, key) => value?.[key], samples[store]) === undefined;
      })
      .map(([, store, path]) => `${store}:${path}`);
    assert.ok(references.length > 50);
    assert.deepEqual(missing, []);
  });
});
