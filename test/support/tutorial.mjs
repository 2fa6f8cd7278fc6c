import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

/** A block of code, and the comment that the text before it says to replace. */
const BLOCK = /(?:in place of `(<!--.+?-->)`[^`]*)?^```html\n([^]*?)^```/gm;

/** The page as a reader of the tutorial has it after each step. */
export function tutorialPages() {
  const sections = readFileSync(fromRoot('docs/tutorial.md'), 'utf8').split(/^## /m);
  let page;
  return sections
    .filter((section) => /^\d+\. /.test(section))
    .map((step) => {
      for (const [, comment, code] of step.matchAll(BLOCK)) {
        if (page && !page.includes(comment)) throw new Error(`The page has no place for:\n${code}`);
        page = page ? page.replace(comment, () => code) : code;
      }
      return page;
    });
}
