import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import {
  fromRoot,
  launchPlaywright,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const MAPS = [1, 2, 3, 4, 5, 6].map(
  (map) => `<hud-tab text="Map ${map}"><hud-toggle name="map${map}">Vote</hud-toggle></hud-tab>`,
);

const PAGE = `<!doctype html><script src="hudlit.min.js"></script>
  <hud-stage resolution="853x480"><hud-scene><form action="sent.html"><hud-stack gap="8">
    <hud-text-input name="name" aria-label="Name" value="Nobody" required></hud-text-input>
    <hud-text-input name="secret" aria-label="Password" type="password"></hud-text-input>
    <hud-text-input name="note" placeholder="Note" multiline></hud-text-input>
    <hud-toggle name="rules">Fair play</hud-toggle>
    <hud-toggle-group name="team" aria-label="Team"><hud-stack direction="row">
      <hud-toggle checked>Red</hud-toggle><hud-toggle>Blue</hud-toggle>
    </hud-stack></hud-toggle-group>
    <hud-tabs width="300">${MAPS.join('')}</hud-tabs>
    <hud-button type="submit">Join</hud-button>
  </hud-stack></form></hud-scene></hud-stage>`;

it("a form is filled in by Playwright's roles and sent, under default-src 'self'", async (test) => {
  const folder = scratchFolder({
    'index.html': PAGE,
    'sent.html': '<!doctype html>',
    'hudlit.min.js': readFileSync(fromRoot('dist/hudlit.min.js'), 'utf8'),
  });
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const [server, browser] = await Promise.all([serve(folder, { headers }), launchPlaywright()]);
  test.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  const problems = await watchProblems(page);
  await page.goto(server.url);

  const name = page.getByRole('textbox', { name: 'Name' });
  await name.fill('Ada');
  await name.dblclick();
  await page.keyboard.type('Grace');
  await page.getByLabel('Password').fill('hunter2');
  await page.getByRole('textbox', { name: 'Note' }).fill('one\ntwo');
  await page.getByRole('checkbox', { name: 'Fair play' }).check();
  assert.equal(await page.getByRole('radio', { checked: true }).textContent(), 'Red');
  await page.getByRole('radio', { name: 'Blue' }).check();
  assert.deepEqual(problems, []);
  await page.getByRole('tab', { name: 'Map 6' }).click();
  await page.getByRole('tabpanel', { name: 'Map 6' }).getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Join' }).click();
  await page.waitForURL(/sent/);
  assert.deepEqual(Object.fromEntries(new URL(page.url()).searchParams), {
    name: 'Grace',
    secret: 'hunter2',
    note: 'one\r\ntwo',
    rules: 'on',
    team: 'Blue',
    map6: 'on',
  });
});
