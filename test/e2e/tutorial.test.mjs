import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  watchProblems,
} from '../../scripts/lib/index.mjs';
import { tutorialPages } from '../support/tutorial.mjs';

const PAGES = tutorialPages();
const folder = scratchFolder({
  'hudlit.min.js': readFileSync(fromRoot('dist/hudlit.min.js')),
  ...Object.fromEntries(PAGES.map((page, index) => [`${index + 1}.html`, page])),
});

let browser;
before(async () => (browser = await launchPlaywright()));
after(() => browser.close());

/** Opens a step's page from a file, as the reader does. The test fails if that reports anything. */
async function open(test, step, options) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
  const problems = await watchProblems(page);
  test.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(pathToFileURL(path.join(folder, `${step}.html`)).href);
  await settle(page);
  return page;
}

const settle = (page) => page.locator('hud-stage').evaluate((stage) => stage.settled);
const button = (page, name) => page.getByRole('button', { name });
const dialog = (page) => page.getByRole('dialog', { name: 'Options' });
const focusedText = (page) => page.locator(':focus').textContent();

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await settle(page);
}

async function openOptions(page, how = 'click') {
  await button(page, 'Options')[how]();
  await page.waitForFunction(() => {
    const scene = document.getElementById('options');
    return !scene.hidden && scene.current('opacity') === 1;
  });
  await settle(page);
}

async function reload(page) {
  await page.reload();
  await settle(page);
}

async function shownSettings(page) {
  await settle(page);
  return Promise.all([
    page
      .locator('hud-grid > hud-label')
      .first()
      .evaluate(({ lines }) => lines[0]),
    page.locator('hud-select').evaluate(({ value }) => value),
    page.getByRole('switch', { name: 'Subtitles' }).isChecked(),
  ]);
}

/** The colour of the Play button, beside its text. */
async function playColor(page) {
  const { x, y, height } = await button(page, 'Play').boundingBox();
  return page.locator('hud-stage').evaluate(
    async (stage, [column, row]) => {
      const { data, width } = await stage.snapshot();
      return [...data.slice(4 * (row * width + column)).slice(0, 3)];
    },
    [x + 30, y + height / 2].map(Math.round),
  );
}

describe('the tutorial', () => {
  it('has six steps, which leave no place unfilled', () => {
    assert.equal(new Set(PAGES).size, 6);
    assert.doesNotMatch(PAGES.at(-1), /<!--/);
  });

  it('1: draws a title, whose button has focus', async (test) => {
    const page = await open(test, 1);
    assert.equal(await focusedText(page), 'Play');
    const [red, , blue] = await playColor(page);
    assert.ok(red > 200 && blue < 150, 'The button is not gold.');
    await button(page, 'Play').evaluate((play) => (play.onclick = () => (play.text = 'Pressed')));
    await press(page, 'Enter');
    await button(page, 'Pressed').waitFor();
  });

  it('2: opens and closes a dialog, by keys and by mouse', async (test) => {
    const page = await open(test, 2);
    await press(page, 'ArrowDown Enter');
    await dialog(page).waitFor();
    await press(page, 'Escape');
    await dialog(page).waitFor({ state: 'hidden' });
    assert.equal(await focusedText(page), 'Options');

    await openOptions(page);
    await button(page, 'Esc Back').click();
    await dialog(page).waitFor({ state: 'hidden' });
  });

  it('3: edits the settings, and keeps them', async (test) => {
    const page = await open(test, 3);
    await openOptions(page);
    assert.deepEqual(await shownSettings(page), ['Volume 80%', 'normal', true]);
    await press(page, 'ArrowLeft ArrowDown ArrowRight ArrowDown Enter');
    await reload(page);
    await openOptions(page);
    assert.deepEqual(await shownSettings(page), ['Volume 75%', 'hard', false]);
  });

  it('4: keeps only what is applied', async (test) => {
    const page = await open(test, 4);
    const volume = async () => (await shownSettings(page))[0];
    const slideToHalf = async () => {
      await page.getByRole('slider', { name: 'Volume' }).click();
      assert.equal(await volume(), 'Volume 50%');
    };
    await openOptions(page);
    assert.ok(await button(page, 'Apply').isDisabled());

    await slideToHalf();
    await button(page, 'Revert').click();
    assert.equal(await volume(), 'Volume 80%');

    await slideToHalf();
    await press(page, 'Escape');
    await openOptions(page);
    assert.equal(await volume(), 'Volume 80%');

    await slideToHalf();
    await button(page, 'Apply').click();
    await reload(page);
    await openOptions(page);
    assert.equal(await volume(), 'Volume 50%');
  });

  it('5: gives the game its settings, by touch', async (test) => {
    const page = await open(test, 5, { hasTouch: true });
    await openOptions(page, 'tap');
    await page.getByRole('slider', { name: 'Volume' }).tap();
    await settle(page);
    assert.equal(await page.evaluate('music.volume'), 0.8);
    await button(page, 'Apply').tap();
    await page.waitForFunction('music.volume === 0.5');
    await button(page, 'Back').tap();
    await button(page, 'Play').tap();
    await button(page, 'Play').waitFor({ state: 'hidden' });
    assert.equal(await page.title(), 'Salt Mine (normal)');
  });

  it('6: takes a skin, and works by gamepad alone', async (test) => {
    const page = await open(test, 6);
    const [red, green] = await playColor(page);
    assert.ok(red < 160 && green > 200, 'The button is not green.');

    // A manual clock reads the pad exactly once a step, so a slow frame cannot repeat a press.
    await page.evaluate((names) => {
      const stage = Object.assign(document.querySelector('hud-stage'), { clock: 'manual' });
      const INDEX = { accept: 0, cancel: 1, up: 12, down: 13, right: 15 };
      const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0] };
      const hold = (held) => {
        pad.buttons = Array.from({ length: 17 }, (_, index) => ({
          pressed: index === held,
          value: Number(index === held),
        }));
        stage.tick(100);
      };
      hold();
      navigator.getGamepads = () => [pad];
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
      hold();
      for (const name of names.split(' ')) for (const held of [INDEX[name], undefined]) hold(held);
    }, 'down accept down right down down right accept cancel up accept');
    assert.equal(await page.title(), 'Salt Mine (hard)');
  });
});
