// A menu that imports only its own tags must come to show what one that imports everything does.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import {
  launchPlaywright,
  ROOT,
  scratchFolder,
  serve,
  watchProblems,
} from '../../scripts/lib/index.mjs';

const TAGS = ['stage', 'scene', 'label', 'button', 'slider', 'scroll-view'];
const SOURCES = {
  single: TAGS.map((tag) => `import 'hudlit/${tag}';`).join(''),
  most: [...TAGS, 'skin', 'image', 'instance'].map((tag) => `import 'hudlit/${tag}';`).join(''),
  whole: "import 'hudlit';",
  damaged: "import 'hudlit/label';",
};

const pageWith = (name) => `<!doctype html><meta charset="utf-8">
  <script type="module" src="${name}/stdin.js"></script>
  <hud-stage clock="manual" style="width: 400px; height: 200px"><hud-scene></hud-scene></hud-stage>`;

const folder = scratchFolder({
  ...Object.fromEntries(Object.keys(SOURCES).map((name) => [`${name}.html`, pageWith(name)])),
  'card.html': '<hud-label>Card</hud-label>',
  'gem.json': JSON.stringify({
    frames: { gem: { frame: { x: 0, y: 0, w: 20, h: 20 } } },
    meta: { image: 'gem.svg' },
  }),
  'gem.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h20v20z" fill="red"/></svg>',
});

let browser;
let server;
before(async () => {
  for (const [name, contents] of Object.entries(SOURCES)) {
    const { metafile } = await build({
      absWorkingDir: folder,
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      splitting: true,
      format: 'esm',
      outdir: name,
      metafile: true,
    });
    const isLost = (file) => /^damaged\/(embedding-levels|inline-images)/.test(file);
    for (const file of Object.keys(metafile.outputs).filter(isLost)) {
      rmSync(path.join(folder, file));
    }
  }
  [browser, server] = await Promise.all([launchPlaywright(), serve(folder)]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

/** Opens a bundle's page, and notes the scripts that it asks for once it has started. */
async function open(name) {
  const page = await browser.newPage();
  const problems = await watchProblems(page);
  await page.goto(`${server.url}${name}.html`);
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
  return { page, problems, scripts };
}

/** The stage's pixels in the first frame of some widgets, and once it has settled. */
function show(page, html) {
  return page.locator('hud-stage').evaluate(async (stage, content) => {
    const canvas = stage.shadowRoot.querySelector('canvas');
    const gem = new globalThis.OffscreenCanvas(20, 20);
    gem.getContext('2d').fillRect(0, 0, 20, 20);
    void stage.firstElementChild.show({ gem });
    await stage.settled;
    stage.firstElementChild.innerHTML = content;
    stage.tick(0);
    const first = canvas.toDataURL();
    await stage.settled;
    return { first, settled: canvas.toDataURL() };
  }, html);
}

const DEFERRED = {
  'right-to-left text':
    '<hud-label markup="one <Styles:heading>two<Styles:/> שלום <Styles:heading>עולם<Styles:/>"></hud-label>',
  'a right-to-left button':
    '<hud-button dir="rtl" markup="one <Styles:heading>two<Styles:/>!"></hud-button>',
  'an image in text': '<hud-label markup="5 <Images:gem.svg> left"></hud-label>',
  "a store's image in text": '<hud-label markup="5 <Scene:gem> left"></hud-label>',
};

describe('a menu that imports single tags', () => {
  it('fetches no more code for plain widgets', async () => {
    const { page, problems, scripts } = await open('single');
    await show(
      page,
      `<hud-scroll-view width="300" height="150">
        <hud-label markup="<Styles:heading>Options"></hud-label>
        <hud-button y="40">Play</hud-button><hud-slider y="100"></hud-slider>
      </hud-scroll-view>`,
    );
    assert.deepEqual([scripts.length, problems], [0, []]);
  });

  for (const [name, html] of Object.entries(DEFERRED)) {
    it(`shows ${name} by the time it has settled`, async () => {
      const [single, whole] = [await open('single'), await open('whole')];
      const [late, prompt] = [await show(single.page, html), await show(whole.page, html)];
      assert.ok(late.first !== late.settled, 'The case does not depend on the code.');
      assert.ok(late.settled === prompt.settled, 'The two bundles draw different pictures.');
      assert.ok(single.scripts.length > 0);
      assert.deepEqual([whole.scripts.length, single.problems, whole.problems], [0, [], []]);
    });
  }

  it('says which code is missing, and still settles and shows the text', async () => {
    const { page, problems } = await open('damaged');
    await show(page, '<hud-label markup="שלום <Images:gem.svg>"></hud-label>');
    const reported = problems.filter((problem) => problem.startsWith('hud-error')).sort();
    assert.equal(reported.length, 2);
    assert.match(reported[0], /the code for images in text did not load/);
    assert.match(reported[1], /the code for right-to-left text did not load/);
    assert.match(await page.locator('hud-label').evaluate((label) => label.lines[0]), /^שלום/);
  });
});

const ON_FIRST_USE = {
  ...DEFERRED,
  'a built-in skin': '<hud-skin src="pixel"></hud-skin><hud-button>Play</hud-button>',
  'a prefab': '<hud-instance src="card.html"></hud-instance>',
  'an atlas': '<hud-image src="gem.json#gem"></hud-image>',
  'a tooltip': '<hud-button tooltip="Hint">Play</hud-button>',
  'an entrance': '<hud-button enter="fade">Play</hud-button>',
};

describe('code that does not arrive on first use', () => {
  for (const [name, html] of Object.entries(ON_FIRST_USE)) {
    it(`is reported for ${name}, and fetched once the browser is online`, async () => {
      const { page, problems } = await open('most');
      const stage = page.locator('hud-stage');
      await page.route('**/*.js', (route) => route.abort());
      await show(page, html);
      const reported = () => problems.filter((problem) => problem.startsWith('hud-error'));
      assert.equal(reported().length, 1);
      assert.match(reported()[0], /the code for .* did not load/);

      await page.unrouteAll();
      const fetched = page.waitForResponse('**/*.js');
      await stage.dispatchEvent('online');
      await fetched;
      const finalPicture = async (element) => {
        await element.settled;
        element.tick(1000);
        return element.canvas.toDataURL();
      };
      const recovered = await stage.evaluate(finalPicture);
      const sound = await open('most');
      await show(sound.page, html);
      assert.ok(recovered === (await sound.page.locator('hud-stage').evaluate(finalPicture)));
      assert.equal(reported().length, 1);
    });
  }
});

describe('a page that imports everything', () => {
  it('orders right-to-left text in its first frame', async () => {
    const { page } = await open('whole');
    const { first, settled } = await show(page, DEFERRED['right-to-left text']);
    assert.ok(first === settled, 'The picture changed after the first frame.');
  });
});
