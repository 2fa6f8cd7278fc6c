import { HudError } from '../../core/errors.js';
import { CUSTOM_TAG, PLAIN_TAGS } from './allow-list.js';

const COMMENT = /<!--[^]*?(?:-->|$)/;
const RAW_TEXT = /<(script|style|title|textarea)[\s>][^]*?(?:<\/\1|$)/;
const TAG = /<(\/?)([a-z][^\s/>]*)((?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*)(>?)/;

/**
 * The first place where a file's tags do not pair up. HTML's parser repairs anything in silence,
 * so that half a file, or one lost quote, would pass for a scene.
 */
export function findBrokenTag(text: string): HudError | undefined {
  const broken = (index: number, problem: string): HudError => {
    const line = text.slice(0, index).split(/\r\n?|\n/).length;
    return new HudError('invalid-html', `line ${line}: ${problem}`);
  };
  const neverClosed = ({ tag, index }: (typeof open)[number]): HudError =>
    broken(index, `<${tag}> is never closed. Add </${tag}>, or the quote that hides it.`);
  const open: { tag: string; index: number }[] = [];

  const tokens = new RegExp([COMMENT, RAW_TEXT, TAG].map(({ source }) => source).join('|'), 'gi');
  for (const { 2: slash, 3: name, 4: rest, 5: end, index } of text.matchAll(tokens)) {
    const tag = name?.toLowerCase();
    if (!tag) continue;
    if (!end) return broken(index, `<${tag} never ends. Add the quote or the ">" that it lacks.`);
    if (!CUSTOM_TAG.test(tag) && !PLAIN_TAGS.includes(tag)) continue;
    if (!slash) {
      if (/(^|["'\s])\/$/.test(rest!))
        return broken(index, `in HTML, <${tag} /> does not close itself. Add </${tag}>.`);
      open.push({ tag, index });
    } else if (open.at(-1)?.tag === tag) {
      open.pop();
    } else if (open.some((outer) => outer.tag === tag)) {
      return neverClosed(open.at(-1)!);
    } else {
      return broken(index, `</${tag}> closes nothing. Check its name, and the quotes before it.`);
    }
  }
  return open.length > 0 ? neverClosed(open.at(-1)!) : undefined;
}
