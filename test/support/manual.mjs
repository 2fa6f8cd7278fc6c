import { readFileSync } from 'node:fs';
import { parseFragment } from 'parse5';
import { listFiles } from '../../scripts/lib/files.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

const HEADING_OR_BLOCK =
  /^#+ (?<title>.+)$|^(?<indent> *)(?<fence>`{3,}|~{3,})(?<language>.*)\n(?<code>[^]*?)^ *\k<fence>$/gm;

/** The name by which GitHub links to a heading. */
function anchorOf(title) {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/**
 * A Markdown page's `anchors`, its fenced `blocks`, and its `prose` without those. A block's `section`
 * is a link to the heading over it, such as `docs/lists.md#tiles`.
 */
export function readPage(file) {
  const text = readFileSync(fromRoot(file), 'utf8').replaceAll('\r\n', '\n');
  const page = { file, anchors: [], blocks: [] };
  for (const { groups, index } of text.matchAll(HEADING_OR_BLOCK)) {
    const { title, indent, language, code } = groups;
    if (title) page.anchors.push(anchorOf(title));
    else {
      page.blocks.push({
        page,
        section: `${file}#${page.anchors.at(-1)}`,
        place: `${file}:${text.slice(0, index).split('\n').length}`,
        language,
        code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
      });
    }
  }
  page.prose = text.replace(HEADING_OR_BLOCK, (all, title) => title ?? '');
  return page;
}

export function manualPages() {
  const docs = listFiles(fromRoot('docs')).filter((file) => file.endsWith('.md'));
  return ['README.md', ...docs.map((file) => `docs/${file}`)].map(readPage);
}

/** Every element in some markup, those in templates too, as its `tag` and its `attributes`. */
export function elementsIn(markup) {
  const flatten = (node) => [node, ...((node.content ?? node).childNodes ?? []).flatMap(flatten)];
  return flatten(parseFragment(markup))
    .filter(({ tagName }) => tagName)
    .map(({ tagName, attrs }) => ({
      tag: tagName,
      attributes: Object.fromEntries(attrs.map(({ name, value }) => [name, value])),
    }));
}

/** The library that a block is written for, if only `examples/stacks` has that installed. */
export function stackOf({ language, code }) {
  if (language === 'vue' || language === 'svelte') return language;
  if (language === 'jsx' || code.includes('"hudlit/types/react"')) return 'react';
  if (code.includes('isCustomElement')) return 'vue';
  return /from '(pixi\.js|phaser)'/.test(code) ? 'engines' : undefined;
}
