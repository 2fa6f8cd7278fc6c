import { documentLoading } from '../../browser/dom.js';
import { HudError } from '../../core/errors.js';
import { suggest } from '../../core/support/suggest.js';
import type { ElementCore } from './element-core.js';

const PREFIX = 'hud-';
/** A game may load these at any time. */
const ADD_ON_TAGS = ['hud-backdrop', 'hud-strings'];

let check: ((core: ElementCore) => void) | undefined;

function* undefinedIn(root: ParentNode): Generator<Element> {
  for (const element of root.querySelectorAll(':not(:defined), template')) {
    if (element instanceof HTMLTemplateElement) yield* undefinedIn(element.content);
    // Nothing in a template is ever `:defined`.
    else if (!customElements.get(element.localName)) yield element;
  }
}

function unknownTag(tag: string, known: readonly string[]): HudError {
  const remedy =
    suggest(tag, known).trim() ||
    `Correct it, or name a tag of your own without "${PREFIX}", which is Hudlit's.`;
  return new HudError('unknown-tag', `there is no tag <${tag}>. ${remedy}`);
}

/**
 * Starts the checks, given the tags that are defined. Only `hudlit` may: on a page that imports
 * single tags, a missing one may yet come.
 */
export function startCheckingTags(defined: Iterable<string>): void {
  const known = [...defined, ...ADD_ON_TAGS];
  // A stage and its scene both come upon the same elements.
  const reported = new WeakSet<Element>();
  check = (core) => {
    for (const element of undefinedIn(core.element)) {
      const tag = element.localName;
      if (!tag.startsWith(PREFIX) || known.includes(tag) || reported.has(element)) continue;
      reported.add(element);
      core.report(unknownTag(tag, known));
    }
  };
}

/** Reports the misspelt tags inside an element, of which the browser says nothing. */
export function checkTags(core: ElementCore): void {
  void Promise.resolve(documentLoading()).then(() => check?.(core));
}
