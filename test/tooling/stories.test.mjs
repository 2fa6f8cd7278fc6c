import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { isFile, listFiles } from '../../scripts/lib/files.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

const read = (...parts) => readFileSync(fromRoot(...parts), 'utf8');
const readAll = (folder) =>
  listFiles(fromRoot(folder))
    .map((file) => read(folder, file))
    .join('\n');

/** A tag such as `hud-option` is registered by the tag that holds it, and shows in that one's story. */
function isPartOfAnother(tag) {
  const file = `src/elements/${tag.replace('hud-', '')}/define.ts`;
  return isFile(fromRoot(file)) && !read(file).includes('register(');
}

it('every tag has a story', () => {
  const tags = [...readAll('src').matchAll(/@tag (\S+)/g)].map(([, tag]) => tag);
  const stories = readAll('stories');
  const hasStory = (tag) =>
    stories.includes(`component: '${tag}'`) ||
    (isPartOfAnother(tag) && new RegExp(`<${tag}[\\s>]`).test(stories));
  assert.ok(tags.includes('hud-button'));
  assert.deepEqual(
    tags.filter((tag) => !hasStory(tag)),
    [],
  );
});
