// The part of Unicode's line breaking (UAX #14) that interface text meets, as browsers apply it.

import { segmentEnds } from './segments.js';

export const SOFT_HYPHEN = '\xad';

/** White space after which a line may end, and which takes no room there. */
export const SPACE = /[ \t\u2000-\u2006\u2008-\u200b\u3000]/;

const GLUE = /[\xa0\u2007\u2011\u202f\u2060\ufeff]/;
const NEVER_STARTS =
  /[\p{Pe}\p{Pf}!"%',./:;?|\-\xad°‐–‰′″‥…‼⁇-⁉℃、。々〜〻゛-ゞ゠・ヽヾ！％，．：；？｡､･،؛؟।॥]/u;
const NEVER_ENDS = /[\p{Ps}\p{Pi}\p{Sc}"'+\\¡¿±№]/u;
const BREAKS_AFTER = /[-?\xad‐‒–—…؟।॥་።]/;
/** Punctuation and a bracket that opens; a slash and a letter that no address would hold. */
const PARTING_PAIR = /[!#%&)*,.:;=>\]}~][([{<]|[!/}](?![a-zA-Z])\p{L}/u;
/** What stands alone, so that a line may end before and after each one. */
const STANDS_ALONE =
  /[\p{Ideographic}\p{Emoji_Presentation}\ufe0f—\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7ff\ufe30-\ufe4f\uff01-\uff04\uff06-\uffdc\ufffc]/u;
/** Thai, Lao, Myanmar and Khmer have words but no spaces: only a dictionary can part them. */
const UNSPACED_WORDS = /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;

/** The offsets at which a line may end, ascending. Each paragraph's end is one. */
export function findLineBreaks(text: string, graphemeEnds: readonly number[]): number[] {
  const wordEnds = new Set<number>();
  for (const { 0: phrase, index } of text.matchAll(UNSPACED_WORDS)) {
    for (const end of segmentEnds(phrase, 'word').slice(0, -1)) wordEnds.add(index + end);
  }
  return graphemeEnds.filter((end, index) => {
    const start = graphemeEnds[index - 1] ?? 0;
    const after = text.slice(end, graphemeEnds[index + 1]);
    if (after === '' || after === '\n' || wordEnds.has(end)) return true;
    return breaksBetween(text.slice(start, end), after, text.charAt(start - 1));
  });
}

/** Whether a line may end between two graphemes. `earlier` is the character before them. */
function breaksBetween(before: string, after: string, earlier: string): boolean {
  if (SPACE.test(after)) return false;
  if (SPACE.test(before)) return true;
  if (GLUE.test(before + after) || NEVER_STARTS.test(after) || NEVER_ENDS.test(before)) {
    return false;
  }
  const pair = before + after;
  // A minus sign stays with its number, but "10-20" may part.
  if (/[-‐–]\d/.test(pair)) return /[\p{L}\d]/u.test(earlier);
  return BREAKS_AFTER.test(before) || STANDS_ALONE.test(pair) || PARTING_PAIR.test(pair);
}
