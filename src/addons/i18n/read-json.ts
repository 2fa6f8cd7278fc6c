import { HudError, isObject, isPlainObject } from '../../elements/addon-kit.js';
import { canonicalTag } from './locales.js';
import type { Messages, StringFile } from './string-file.js';

const MAX_DEPTH = 32;

function flatten(tree: object, prefix = '', depth = 0, into = new Map<string, string>()): Messages {
  if (depth > MAX_DEPTH) {
    throw new HudError('limit-exceeded', `its keys nest over ${MAX_DEPTH} deep. Flatten them.`);
  }
  for (const [key, value] of Object.entries(tree) as [string, unknown][]) {
    if (isObject(value)) flatten(value, `${prefix}${key}.`, depth + 1, into);
    // Translation tools write an empty string for what is not translated yet.
    else if (typeof value === 'number' || (typeof value === 'string' && value))
      into.set(prefix + key, String(value));
  }
  return into;
}

/** i18next's `resources` keep each language's messages in a namespace of this name. */
function unwrap(tree: Record<string, unknown>): object {
  const { translation, ...others } = tree;
  return isPlainObject(translation) && Object.keys(others).length === 0 ? translation : tree;
}

/**
 * Reads flat or nested messages. They are taken to be filed by language only if every top key is a
 * language tag and `isWanted` takes one of them: `{"ui": …, "hud": …}` has the same shape.
 */
export function readJson(content: unknown, isWanted: (tags: string[]) => boolean): StringFile {
  if (!isPlainObject(content)) {
    throw new HudError('invalid-value', 'expected an object of messages: {"PLAY": "Play"}.');
  }
  const entries = Object.entries(content);
  const sections = entries.flatMap(([key, value]) => {
    const tag = canonicalTag(key);
    return tag && isPlainObject(value) ? [[tag, unwrap(value)] as const] : [];
  });
  const isByLanguage = sections.length === entries.length && isWanted(sections.map(([tag]) => tag));
  const trees = isByLanguage ? sections : [['', content] as const];
  return { locales: new Map(trees.map(([tag, tree]) => [tag, flatten(tree)])), isTable: false };
}
