import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fromStacks, passFrames, useSite } from './support.mjs';

/** For each engine, functions that run in the page. */
const ENGINES = {
  pixi: {
    stars: () => window.app.stage.children.map(({ x, y }) => [x, y]),
    stop: () => window.app.stop(),
    start: () => window.app.start(),
  },
  phaser: {
    stars: () => window.game.scene.scenes[0].stars.getChildren().map(({ x, y }) => [x, y]),
    stop: () => window.game.pause(),
    start: () => window.game.resume(),
  },
};

const site = useSite(
  Object.fromEntries(Object.keys(ENGINES).map((name) => [name, fromStacks(name, 'index.html')])),
);

const pictureOf = (page) => page.locator('hud-stage').evaluate(({ canvas }) => canvas.toDataURL());

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(`over ${name}`, () => {
    async function open(test, options) {
      const page = await site.open(test, `${name}/`, options);
      // Under a manual clock, only the engine's first frame can have made this.
      await page.getByRole('button', { name: 'Clear' }).waitFor();
      return page;
    }

    for (const [device, press] of Object.entries({
      mouse: (page, x, y) => page.mouse.click(x, y),
      finger: (page, x, y) => page.touchscreen.tap(x, y),
    })) {
      it(`a ${device} reaches the engine, unless it presses a control`, async (test) => {
        const page = await open(test, { hasTouch: device === 'finger' });
        const clear = await page.getByRole('button', { name: 'Clear' }).boundingBox();
        await press(page, 300, 200);
        await page.getByText('Stars: 1').waitFor();
        // A label is no control.
        await press(page, 40, 30);
        await page.getByText('Stars: 2').waitFor();
        assert.deepEqual(await page.evaluate(engine.stars), [
          [300, 200],
          [40, 30],
        ]);

        // The button would clear away a star that its own press had lit.
        await page.evaluate(() =>
          addEventListener('click', (e) => e.stopPropagation(), { capture: true, once: true }),
        );
        await press(page, clear.x + 20, clear.y + 20);
        await passFrames(page);
        assert.equal((await page.evaluate(engine.stars)).length, 2);

        await press(page, clear.x + 20, clear.y + 20);
        await page.getByText('Stars: 0').waitFor();
        assert.deepEqual(await page.evaluate(engine.stars), []);
      });
    }

    it("the stage draws and animates only as the engine's loop runs", async (test) => {
      const page = await open(test);
      await page.evaluate(engine.stop);
      const before = await pictureOf(page);
      await page.evaluate(() => {
        document.querySelector('hud-stage').stores.get('Sky').set('stars', 7);
        document.getElementById('clear').tween({ opacity: [1, 0.5] }, { duration: 20 });
      });
      await passFrames(page, 5);
      assert.equal(await pictureOf(page), before);

      await page.evaluate(engine.start);
      await page.getByText('Stars: 7').waitFor();
      await page.waitForFunction(() => document.getElementById('clear').opacity === 0.5);
      assert.notEqual(await pictureOf(page), before);
    });
  });
}
