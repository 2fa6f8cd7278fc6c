/* global stage */
import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { expectAccessible } from '../../scripts/checks/accessibility.mjs';
import { fromRoot, launchPlaywright, serve, watchProblems } from '../../scripts/lib/index.mjs';
import { editorIn } from '../support/editor-user.mjs';
import { serveProject } from '../support/vite-project.mjs';

const STORE = `<hud-store id="settings" name="Settings" data='{"volume": 40, "subtitles": false}'></hud-store>`;

/** It knows nothing of the editor or of Vite. */
const plainPage = (scene, skin) => `<!doctype html><script src="hudlit.min.js"></script>
  <hud-stage id="stage" resolution="800x450" clock="manual">
    ${STORE} <hud-skin src="${skin}"></hud-skin> <hud-scene src="${scene}"></hud-scene>
  </hud-stage>`;

const FILES = {
  'index.html': `<!doctype html><hud-stage resolution="800x450">${STORE}</hud-stage>`,
  'plain.html': plainPage('ui/options.html', 'ui/skin.json'),
  'plain-keys.html': plainPage('keys.html', 'default'),
  'plain-night.html': plainPage('swatches.html', 'themes/night.json'),
  'swatches.html': `<hud-scene>
    <hud-panel width="50%" height="100%" background="$accent"></hud-panel>
    <hud-panel x="50%" width="50%" height="100%" background="$sky"></hud-panel>
  </hud-scene>`,
  'base/base.json': '{ "tokens": { "accent": "red", "sky": "white" } }',
  'broken.html': '<hud-scene>\n  <hud-label id="title" x="wide">Title</hud-label>\n</hud-scene>\n',
};

describe('a session in the editor', { timeout: 600_000 }, () => {
  let browser, project, plain, page, user, role, problems;

  before(async () => {
    browser = await launchPlaywright();
    project = await serveProject(FILES);
    const files = { '/hudlit.min.js': fromRoot('dist/hudlit.min.js') };
    plain = await serve(project.root, { files });
  });
  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(60_000);
    problems = await watchProblems(page);
    user = editorIn(page);
    ({ role } = user);
    await page.goto(`${project.url}@hudlit/editor`);
    await user.ready();
  });
  afterEach(() => page?.close());
  after(() => Promise.all([browser?.close(), project?.close(), plain?.close()]));

  const panel = (name) => page.locator(`hud-editor-${name}`);
  const widget = (id) => panel('viewport').locator(`hud-stage #${id}`);
  const settled = () =>
    page.locator('hud-editor-viewport > hud-stage').evaluate(({ settled }) => settled);

  async function fill(field, text) {
    await field.click();
    await user.press('Control+a');
    await page.keyboard.type(text);
    await user.press('Enter');
  }

  async function pointOn(target, across = 0.5, down = 0.5) {
    await settled();
    const { x, y, width, height } = await target.boundingBox();
    return [x + width * across, y + height * down];
  }

  async function drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  }

  async function add(name, across, down, inside) {
    const entry = panel('palette').getByRole('button', { name, exact: true });
    await entry.scrollIntoViewIfNeeded();
    await drag(await pointOn(entry), await pointOn(inside, across, down));
    await widget(name.toLowerCase()).waitFor({ state: 'attached' });
  }

  async function bind(property, field) {
    await role('button', `Bind ${property}`).click();
    await role('option', field).click();
    await role('button', 'Bind').click();
  }

  /** Presses Tab until a control has focus. */
  async function tabTo(control) {
    await control.waitFor({ state: 'attached' });
    for (let presses = 0; !(await control.evaluate((each) => each.matches(':focus'))); presses++) {
      assert.ok(presses < 80, `Tab never reaches ${control}.`);
      await user.press('Tab');
    }
  }

  async function openPlain(name) {
    await page.goto(plain.url + name);
    await page.evaluate(() => stage.settled);
  }

  const setting = (name) => page.evaluate((field) => window.settings.store.get(field), name);

  it('builds an options menu from nothing, which then works in a plain page', async () => {
    // Add.
    await add('Panel', 0.2, 0.2, panel('viewport').locator('hud-scene'));
    await fill(role('textbox', 'Width'), '420');
    await fill(role('textbox', 'Height'), '280');
    await add('Label', 0.1, 0.1, widget('panel'));
    await fill(role('textbox', 'Text'), 'Volume');
    await add('Slider', 0.35, 0.3, widget('panel'));

    // Dock, and bind.
    const socket = (face) => pointOn(panel('viewport').locator(`.socket.${face}`));
    await drag(await socket('top'), await pointOn(widget('label'), 0.5, 1));
    await drag(await socket('right'), await pointOn(widget('panel'), 0.998, 0.8));
    await fill(role('textbox', 'Spoken name'), 'Volume');
    await bind('Value', 'Settings:volume');
    await add('Toggle', 0.2, 0.6, widget('panel'));
    await fill(role('textbox', 'Text'), 'Subtitles');
    await bind('Checked', 'Settings:subtitles');
    await add('Button', 0.7, 0.78, widget('panel'));
    await fill(role('textbox', 'Text'), 'Back');
    await fill(panel('inspector').getByLabel('Command', { exact: true }), 'hide');
    await fill(panel('inspector').getByLabel('Command for', { exact: true }), 'panel');

    // Restyle.
    await role('tab', 'Styles').click();
    await fill(role('combobox', 'Style background'), '#00c000');

    // Animate.
    await page.getByRole('treeitem', { name: /^panel/ }).click();
    await role('tab', 'Inspector').click();
    await role('button', 'Open the timeline').click();
    await role('button', 'New clip').first().click();
    await role('checkbox', 'Autoplay').check();
    await fill(role('textbox', 'Opacity'), '0');
    await role('button', 'Add keyframe').click();
    await fill(role('textbox', 'Playhead time'), '400');
    await fill(role('textbox', 'Opacity'), '1');
    await role('button', 'Add keyframe').click();
    await role('button', 'Save clips').click();

    await role('button', 'Save').click();
    await user.saveAt('ui/options.html');
    await user.saveAt('ui/skin.json', 'skin');
    await user.told('Saved ui/options.html and ui/skin.json.');
    assert.equal(project.read('ui/options.html'), await user.source());
    assert.doesNotMatch(project.read('ui/options.html'), /editor/);

    await openPlain('plain.html');
    const opacityAfter = (milliseconds) =>
      page.locator('#panel').evaluate((each, time) => {
        stage.tick(time);
        return each.current('opacity');
      }, milliseconds);
    assert.deepEqual(
      [await opacityAfter(0), await opacityAfter(200), await opacityAfter(200)],
      [0, 0.5, 1],
    );

    const colour = await role('button', 'Back').evaluate(async ({ bounds }) => {
      const { data, width } = await stage.snapshot();
      const [x, y] = [bounds.x + 6, bounds.y + bounds.height / 2].map((at) =>
        Math.round((at * width) / 800),
      );
      return [...data.slice((y * width + x) * 4).slice(0, 4)];
    });
    assert.deepEqual(colour, [0, 192, 0, 255]);

    const moved = await role('slider', 'Volume').evaluate((slider) => {
      const before = slider.bounds;
      window.label.y = Number(window.label.getAttribute('y')) + 10;
      window.panel.width = 450;
      const { x, y, width } = slider.bounds;
      return [y - before.y, x + width - before.x - before.width].map(Math.round);
    });
    assert.deepEqual(moved, [10, 30]);
    await page.evaluate(() => stage.settled);

    await role('slider', 'Volume').press('ArrowRight');
    await page.locator('#toggle').click();
    assert.deepEqual([await setting('volume'), await setting('subtitles')], [41, true]);
    await role('button', 'Back').click();
    assert.deepEqual(
      [await page.locator('#panel').evaluate(({ hidden }) => hidden), problems],
      [true, []],
    );
  });

  it('needs only the keyboard', async () => {
    const type = (text) => page.keyboard.type(text);
    const addByName = async (name) => {
      await user.press('Control+k');
      await type(name);
      await user.press('Enter');
      await widget(name).waitFor({ state: 'attached' });
    };
    const f6To = async (name) => {
      for (
        let presses = 0;
        !(await panel(name).evaluate((each) => each.matches(':focus-within')));
        presses++
      ) {
        assert.ok(presses < 6, `F6 never reaches the ${name}.`);
        await user.press('F6');
      }
    };
    await addByName('slider');
    await f6To('viewport');
    await tabTo(role('application', 'Viewport'));
    await user.press('Shift+ArrowDown', 'd');
    await tabTo(role('button', 'Dock'));
    await user.press('Enter', 'Alt+1');
    await tabTo(role('button', 'Bind Value'));
    await user.press('Enter');
    await tabTo(role('combobox', 'Field'));
    await type('Settings:volume');
    await user.press('Enter');

    await addByName('label');
    await f6To('hierarchy');
    await tabTo(role('tree', 'Hierarchy'));
    await user.press('F2');
    await type('caption');
    await user.press('Enter', 'Delete');
    await widget('caption').waitFor({ state: 'detached' });
    await user.press('F10', 'ArrowRight', 'ArrowDown');
    await tabTo(page.getByRole('menuitem', { name: /^Undo Delete/ }));
    await user.press('Enter');
    await widget('caption').waitFor({ state: 'attached' });

    await user.press('Alt+3');
    await tabTo(role('button', 'Open the timeline'));
    await user.press('Enter');
    await tabTo(role('button', 'New clip').first());
    await user.press('Enter');
    await tabTo(role('slider', 'Playhead'));
    await user.press(...Array(3).fill('Shift+ArrowRight'));
    await f6To('viewport');
    await tabTo(role('application', 'Viewport'));
    await user.press('Shift+ArrowRight', 'k');

    // The timeline's draft survives a reload.
    await page.reload();
    await user.ready();
    await user.press('Control+s');
    await user.saveAt('keys.html');
    await user.told('Saved keys.html.');
    const saved = project.read('keys.html');
    assert.match(saved, /<hud-slider [^>]*y="34"/);
    assert.match(saved, /<hud-slider [^>]*dock-left="parent.left 24"/);
    assert.match(saved, /<hud-track target="caption" property="x">[^]*<hud-key at="300"/);

    await openPlain('plain-keys.html');
    await user.press('Tab', 'ArrowRight');
    assert.deepEqual([await setting('volume'), problems], [41, []]);
  });

  it("saves what is still in a field, and the timeline's working copy", async () => {
    await user.press('Control+k');
    await page.keyboard.type('label');
    await user.press('Enter');
    await role('button', 'Open the timeline').click();
    await role('button', 'New clip').first().click();
    await role('textbox', 'Clip name').click();
    await user.press('Control+a');
    await page.keyboard.type('intro');
    await user.press('Control+s');
    await user.saveAt('pending.html');
    await user.told('Saved pending.html.');
    assert.match(project.read('pending.html'), /<hud-clip [^>]*id="intro"/);
  });

  it('saves a derived skin with the path to its base, and a page wears both', async () => {
    await user.open('base.json');
    await user.told('Opened base/base.json');
    await role('tab', 'Styles').click();
    await role('button', 'Derive a skin').click();
    await role('button', 'Tokens').click();
    await fill(role('textbox', 'Token sky'), '#0000ff');
    await user.press('Control+s');
    await user.saveAt('themes/night.json', 'skin');
    await user.told('Saved themes/night.json.');
    await role('button', 'themes/night.json').waitFor();
    await settled();
    assert.deepEqual(JSON.parse(project.read('themes/night.json')), {
      version: 1,
      extends: '../base/base.json',
      tokens: { sky: '#0000ff' },
    });

    await openPlain('plain-night.html');
    const colours = await page.evaluate(async () => {
      const { data, width, height } = await stage.snapshot();
      const at = (across) => 4 * (Math.floor(height / 2) * width + Math.floor(width * across));
      return [0.25, 0.75].map((across) => data.slice(at(across), at(across) + 3).join());
    });
    assert.deepEqual([colours, problems], [['255,0,0', '0,0,255'], []]);
  });

  it('passes axe-core, with each tab, a menu and each kind of dialog', async () => {
    const check = async () => {
      await settled();
      await expectAccessible(page, 'html');
    };
    await user.open('broken');
    await role('tab', 'Problems 1').click();
    await page.getByRole('link', { name: /x="wide"/ }).click();
    await role('textbox', 'X').waitFor();
    await check();
    await role('tab', 'Source').click();
    await role('tab', 'Styles').click();
    await role('menuitem', 'Edit').click();
    await check();
    await user.press('Escape', 'F10', 'Alt+3');
    await role('button', 'Open the timeline').click();
    await check();
    for (const key of ['F1', 'Control+o', 'Control+Shift+s']) {
      await user.press(key);
      await page.getByRole('dialog').waitFor();
      await check();
      await user.press('Escape');
      await page.locator('dialog:modal').waitFor({ state: 'detached' });
    }
  });
});
