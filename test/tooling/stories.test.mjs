import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { listFiles } from '../../scripts/lib/files.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

const read = (...parts) => readFileSync(fromRoot(...parts), 'utf8');
const readAll = (folder) =>
  listFiles(fromRoot(folder))
    .map((file) => read(folder, file))
    .join('\n');

it('every tag has a page of its own in the catalogue', () => {
  const tags = [...readAll('src').matchAll(/@tag (\S+)/g)].map(([, tag]) => tag);
  const stories = readAll('stories');
  const hasStory = (tag) => stories.includes(`component: '${tag}'`);
  assert.ok(tags.includes('hud-button'));
  assert.deepEqual(
    tags.filter((tag) => !hasStory(tag)),
    [],
  );
});
