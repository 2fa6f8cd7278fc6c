// One journey through every screen of the showcase, made with each kind of device alone.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { listServers } from '../../examples/showcase/game/servers.js';
import { GamePage } from './showcase/game-page.mjs';
import { keyboardMoves, padMoves, pointerMoves } from './showcase/moves.mjs';

const DEVICES = { pointer: pointerMoves, keyboard: keyboardMoves, gamepad: padMoves };
const IN_PLAY = ['world', 'hud'];

for (const [device, movesOn] of Object.entries(DEVICES)) {
  describe(`the showcase, by ${device} only`, () => {
    let game;
    let moves;
    before(async () => {
      game = await GamePage.open();
      moves = movesOn(game);
    });
    after(() => game.page.close());

    /** Each leg starts where the last one ended, so a failure skips the rest. */
    let isLost = false;
    function leg(name, travel) {
      it(name, async (test) => {
        if (isLost) return test.skip('An earlier leg did not finish.');
        isLost = true;
        await travel();
        game.expectNoProblems();
        isLost = false;
      });
    }

    const setting = (path) => game.stored('Settings', path);
    const leader = (field) => game.world(({ keepers }, name) => keepers[0][name], field);
    const inBag = (place) => game.world(({ bag }, where) => bag.at(where), place);

    /** Whether the middle of the options' window is drawn light, as parchment is. */
    function isWindowLight() {
      return game.page.locator('hud-stage').evaluate(async (stage) => {
        const { data, width, height } = await stage.snapshot();
        return data[4 * (Math.round(height * 0.72) * width + width / 2)] > 200;
      });
    }

    leg('reverts an option, and applies a language, a skin and a scale', async () => {
      await game.expectScenes('title');
      await moves.openOptions();
      await game.expectScenes('title', 'options');
      await moves.chooseNextSkin();
      assert.equal(await game.stored('Draft', 'skin'), 'skins/parchment.json');
      await moves.revert();
      assert.equal(await game.stored('Draft', 'skin'), 'skins/ember.json');

      await moves.chooseJapaneseParchmentAndLarger();
      assert.equal(await setting('language'), 'en');
      assert.equal(await isWindowLight(), false);
      await moves.apply();
      await game.finishTransitions();
      assert.equal((await game.drawnText('#options'))[0], '設定');
      assert.equal(await isWindowLight(), true);
      const { width } = await game.page.locator('#options').evaluate(({ bounds }) => bounds);
      assert.equal(Math.round(width), Math.round(1280 / 1.1));
      await moves.returnToEnglish();
      assert.equal(await setting('language'), 'en');
    });

    leg('changes the difficulty and a binding on the other tabs', async () => {
      const waitingBinders = () =>
        game.page
          .locator('hud-key-binder')
          .evaluateAll((all) => all.filter(({ phase }) => phase === 'waiting').length);
      await moves.chooseGrim();
      await moves.startRebindingFlare();
      assert.equal(await waitingBinders(), 1);
      await moves.endRebinding();
      assert.equal(await waitingBinders(), 0);
      await moves.applyAndLeaveOptions();
      await game.expectScenes('title');
      assert.equal(await setting('difficulty'), 'grim');
      assert.deepEqual(await setting('controls.actions.flare'), moves.flareBinding);
    });

    leg('sorts 50,000 servers, and joins the nearest', async () => {
      await moves.openServers();
      await game.expectScenes('title', 'servers');
      assert.ok((await game.drawnText('#servers')).includes('50,000 servers'));
      assert.ok((await game.page.getByRole('row').count()) < 30);

      await moves.sortByPing();
      const [nearest] = listServers(50_000).sort((one, other) => one.ping - other.ping);
      assert.equal((await game.drawnText('#servers [aria-rowindex="2"]'))[0], nearest.name);
      await moves.joinFirstServer();
      await game.expectScenes('select');
      assert.deepEqual(await game.stored('Servers', 'selected'), [nearest.id]);
      await moves.leaveSelect();
      await game.expectScenes('title', 'servers');
      await moves.leaveServers();
      await game.expectScenes('title');
    });

    leg('starts a game with the two keepers that were picked', async () => {
      await moves.play();
      await game.expectScenes('select');
      await moves.pickBadgerAndHare();
      await moves.begin();
      await game.expectScenes(...IN_PLAY);
      const kinds = await game.world(({ keepers }) => keepers.map(({ kind }) => kind));
      assert.deepEqual(kinds, ['badger', 'hare']);
      assert.equal(await game.find('progressbar', 'Brannock').getAttribute('aria-valuenow'), '170');
    });

    leg('walks to the elder, whose name plate follows the world, and talks', async () => {
      const plate = game.page.locator('#world').getByText('Old Mossback');
      const { x: farX } = await plate.boundingBox();
      await moves.walkRight(900);
      assert.ok((await plate.boundingBox()).x < farX - 80);
      await game.pass(200);

      await moves.talk();
      await game.expectScenes(...IN_PLAY, 'dialogue');
      const lettersLeft = () =>
        game.page.locator('#speech').evaluate((label) => label.length - label.current('reveal'));
      assert.ok((await lettersLeft()) > 20);
      await moves.skip();
      assert.equal(await lettersLeft(), 0);
      await game.finishTransitions();

      await moves.askForGift();
      await game.pass(200);
      assert.ok((await game.drawnText('#hud')).includes('Found: Moon lantern'));
      assert.equal(await inBag(8), 'moon-lantern');
      await game.pass(3000);
      await game.finishTransitions();
      await moves.sayFarewell();
      await game.expectScenes(...IN_PLAY);
    });

    leg('reads a tooltip, and equips by dragging and by a menu', async () => {
      await moves.openBag();
      await game.expectScenes(...IN_PLAY, 'bag');
      await moves.inspectStaff();
      await game.pass(600);
      const tooltip = await game.drawnText('[role="tooltip"]');
      assert.deepEqual(tooltip.slice(0, 3), ['Dusk staff', 'Epic · Weapon', '+8 Power']);

      await moves.dragStaffToWeapon();
      assert.deepEqual([await inBag('weapon'), await inBag(0)], ['staff', 'blade']);
      assert.equal(await leader('power'), 20);
      await moves.equipMailByMenu();
      assert.deepEqual([await inBag('armour'), await inBag(2)], ['mail', 'cloak']);
      await moves.close();
      await game.expectScenes(...IN_PLAY);
    });

    leg('chats, and gets an answer', async () => {
      await moves.openChat();
      await game.expectScenes(...IN_PLAY, 'chat');
      const message = await moves.chat();
      await game.pass(1000);
      const log = await game.drawnText('#chat hud-list');
      assert.deepEqual(log.slice(1), [`Brannock  ${message}`, 'Tansy  Right behind you.']);
      await moves.close();
      await game.expectScenes(...IN_PLAY);
    });

    leg('fights, with a trail of health, a cooldown and damage numbers', async () => {
      const fullHealth = await leader('health');
      for (let tries = 0; (await leader('health')) === fullHealth; tries++) {
        assert.ok(tries < 100, 'No shade ever bit the leader.');
        await game.pass(300);
      }
      const [health, trail] = await game.page
        .locator('#hud hud-progress-bar')
        .evaluateAll((bars) => bars.map((bar) => bar.current('value')));
      assert.equal(health, await leader('health'));
      assert.ok(trail > health);

      const hits = game.page.locator('#world [look="damage"]');
      const hitsBefore = await hits.count();
      await moves.castFlare();
      await game.pass(20);
      assert.ok((await hits.count()) > hitsBefore);
      await game.pass(2480);
      const cooldown = game.find('button', 'Flare').locator('hud-progress-bar');
      assert.equal(await cooldown.evaluate(({ value }) => value.toFixed(1)), '0.5');
    });

    leg('pauses, loses, tries again and quits', async () => {
      const time = () => game.world(({ timeMs }) => timeMs);
      await moves.pause();
      const pausedAt = await time();
      await game.expectScenes(...IN_PLAY, 'pause');
      assert.equal(await time(), pausedAt);
      await moves.resume();
      await game.expectScenes(...IN_PLAY);

      await game.pass(180_000, 18);
      await game.expectScenes(...IN_PLAY, 'defeat');
      await moves.retry();
      await game.expectScenes(...IN_PLAY);
      assert.equal(await leader('health'), 170);

      await moves.pause();
      await game.expectScenes(...IN_PLAY, 'pause');
      await moves.quit();
      await game.expectScenes('title');
    });
  });
}
