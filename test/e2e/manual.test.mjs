// Proves every fenced block of the README and the manual, as it stands in the page. If a new one needs
// a store, a file or a name of the game, add that to manual/files.mjs, game.ts or surroundings.mjs.
// With MANUAL_PICTURES=FOLDER, it also saves a picture of each.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { fromRoot, readJson } from '../../scripts/lib/paths.mjs';
import { manualPages, readPage, stackOf } from '../support/manual.mjs';
import { tutorialPages } from '../support/tutorial.mjs';
import { isPageScript, isScript, markupFor, readerOf } from './manual/compose.mjs';
import { brokenLinks, unknownCommands, unknownNames } from './manual/references.mjs';
import { openSite } from './manual/site.mjs';
import { SURROUNDINGS } from './manual/surroundings.mjs';
import { unknownMarkup } from './manual/tags.mjs';
import { typeErrors } from './manual/types.mjs';

const PAGES = manualPages();
const BLOCKS = PAGES.flatMap(({ blocks }) => blocks);
const MISTAKES = readPage('test/e2e/manual/mistakes.md');

let site, compiled;
before(async () => {
  const all = [...BLOCKS, ...MISTAKES.blocks];
  compiled = typeErrors(all.filter((block) => isScript(block) && !stackOf(block)));
  site = await openSite(all);
});
after(() => site?.close());

async function checkMarkup(block) {
  // The tutorial's later blocks are parts of its first. tutorial.test.mjs works through its steps.
  if (block.page.file !== 'docs/tutorial.md')
    return [...(await site.play(block, block.code)), ...(await site.playSlowly(block))];
  return block === block.page.blocks[0] ? site.play(block, tutorialPages().at(-1)) : [];
}

function runScript(block) {
  // One that works on markup runs with that. testing.test.mjs runs the manual's own tests.
  return isPageScript(block) && !markupFor(block) ? site.play(block, '') : [];
}

function checkData(block) {
  if (block.code.includes('"html.customData"')) {
    const [file] = JSON.parse(block.code)['html.customData'];
    const { tags } = readJson(fromRoot(file.replace('./node_modules/hudlit/', '')));
    return tags.length > 0 ? [] : [`${file} has no tags.`];
  }
  const reader = readerOf(block, site.publish(block.language, block.code));
  return reader ? site.play(block, reader) : ['No reader claims this data.'];
}

const checkStyle = (block) =>
  site.play(block, `<style>${block.code}</style><hud-stage>…</hud-stage>`);
const checkTypes = (block) => compiled.get(block);

const CHECKS = {
  html: [unknownMarkup, checkMarkup],
  js: [checkTypes, runScript],
  ts: [checkTypes, runScript],
  json: [checkData],
  csv: [checkData],
  css: [checkStyle],
  sh: [unknownCommands],
  // A diagram.
  text: [],
};

async function problemsOf(block) {
  if (!CHECKS[block.language]) return [`No check claims a block of "${block.language}".`];
  const problems = [];
  for (const check of CHECKS[block.language]) problems.push(...(await check(block)));
  return problems;
}

describe("the manual's example", () => {
  // examples/stacks/test/types.test.mjs has the others.
  for (const block of BLOCKS.filter((block) => !stackOf(block))) {
    it(`at ${block.place}`, { timeout: 120_000 }, async () => {
      assert.deepEqual(await problemsOf(block), []);
    });
  }
});

describe('the manual', () => {
  it('has links that lead somewhere', () => {
    assert.deepEqual(
      PAGES.flatMap((page) => brokenLinks(page, PAGES)),
      [],
    );
  });

  it('names only commands, files, entries and tags that exist', () => {
    assert.deepEqual(PAGES.flatMap(unknownNames), []);
  });

  it('has every page in the README', () => {
    const [{ prose }, ...others] = PAGES;
    const unlisted = others.filter(
      ({ file }) => /^docs\/[^/]+$/.test(file) && !prose.includes(`](${file}`),
    );
    assert.deepEqual(
      unlisted.map(({ file }) => file),
      [],
    );
  });

  it('has an example in each section that is given surroundings', () => {
    const isStale = (section) => !BLOCKS.some((block) => block.section === section);
    assert.deepEqual(Object.keys(SURROUNDINGS).filter(isStale), []);
  });
});

describe('a planted mistake is found', () => {
  const findings = MISTAKES.prose.match(/(?<=^Finds: `).+(?=`$)/gm);

  for (const [index, block] of MISTAKES.blocks.entries()) {
    it(block.section.split('#')[1], async () => {
      const found = (await problemsOf(block)).join('\n');
      assert.ok(found.includes(findings[index]), `Found only: ${found}`);
    });
  }

  it('in-prose', () => {
    assert.equal(brokenLinks(MISTAKES, PAGES).length, 2);
    assert.equal(unknownNames(MISTAKES).length, 5);
  });
});
