import { lastPassing } from '../support/search.js';
import type { Content, IsolateEdge } from './content.js';
import type { TextHost } from './host.js';

/** The blocks of right-to-left scripts, and the controls that turn text that way. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const STRONG = /[\p{L}\u200e\u200f]/u;

const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';
const IGNORED = '\u200b';

/** The level of each UTF-16 unit of a paragraph. */
export type LevelReader = (text: string, rtl: boolean) => Uint8Array;

/** Without the algorithm, each run goes the paragraph's way, and the browser orders its inside. */
let readLevels: LevelReader = (text, rtl) => new Uint8Array(text.length).fill(Number(rtl));

/** The algorithm is large, and only text that is `isBidirectional` needs it. */
export function installLevelReader(reader: LevelReader): void {
  readLevels = reader;
}

export function isBidirectional(text: string, direction: TextHost['direction']): boolean {
  return direction === 'rtl' || RIGHT_TO_LEFT.test(text);
}

/** The text between two newlines, with its directions. An odd level runs from right to left. */
export interface Paragraph {
  readonly start: number;
  readonly end: number;
  readonly level: number;
  /** The level of each character from `start`; absent if all have the paragraph's. */
  readonly levels?: readonly number[];
  /** By offset, the level outside a value that starts or ends there. */
  readonly edgeLevels?: ReadonlyMap<number, number>;
}

export function readParagraph(
  { text, isolates }: Content,
  start: number,
  end: number,
  direction: TextHost['direction'],
): Paragraph {
  const own = text.slice(start, end);
  if (!isBidirectional(own, direction)) return { start, end, level: 0 };

  const edgesUpTo = (offset: number): number =>
    lastPassing(0, isolates.length - 1, (index) => isolates[index]!.at <= offset) + 1;
  const edges = isolates.slice(edgesUpTo(start - 1), edgesUpTo(end));
  const { marked, markAt, authored } = markIsolates(text, start, end, edges);
  // A text that is all one value, such as a translation, takes that value's direction.
  const firstStrong = (STRONG.exec(authored) ?? STRONG.exec(own))?.[0] ?? '';
  const rtl = direction === 'auto' ? RIGHT_TO_LEFT.test(firstStrong) : direction === 'rtl';

  const levels: number[] = [];
  const edgeLevels = new Map<number, number>();
  readLevels(marked, rtl).forEach((level, index) => {
    const offset = start + levels.length;
    if (!markAt.has(index)) levels.push(level);
    else edgeLevels.set(offset, Math.min(level, edgeLevels.get(offset) ?? level));
  });
  return { start, end, level: Number(rtl), levels, edgeLevels };
}

/**
 * A paragraph with isolate marks round its values; where those marks are; and the text outside
 * the values. A value's own marks are balanced, so it cannot reorder what surrounds it.
 */
function markIsolates(
  text: string,
  start: number,
  end: number,
  edges: readonly IsolateEdge[],
): { marked: string; markAt: Set<number>; authored: string } {
  const markAt = new Set<number>();
  let marked = '';
  let authored = '';
  let position = start;
  let depth = 0;
  for (const { at, opens } of edges) {
    let piece = text.slice(position, at);
    let unclosed = 0;
    if (depth === 0) authored += piece;
    else {
      piece = piece.replace(/[\u2066-\u2069]/g, (mark) => {
        if (mark === POP_ISOLATE && unclosed === 0) return IGNORED;
        unclosed += mark === POP_ISOLATE ? -1 : 1;
        return mark;
      });
    }
    marked += piece;
    for (const mark of POP_ISOLATE.repeat(unclosed) +
      (opens ? FIRST_STRONG_ISOLATE : POP_ISOLATE)) {
      markAt.add(marked.length);
      marked += mark;
    }
    // A value may have started in an earlier paragraph.
    depth = Math.max(0, depth + (opens ? 1 : -1));
    position = at;
  }
  const rest = text.slice(position, end);
  return { marked: marked + rest, markAt, authored: depth === 0 ? authored + rest : authored };
}

/** Puts a line's pieces in order from left to right: rule L2 of the bidirectional algorithm. */
export function visualOrder<Piece extends { readonly level: number }>(
  pieces: readonly Piece[],
  level = 0,
): Piece[] {
  const groups: Piece[][] = [];
  let deeper: Piece[] = [];
  const closeDeeper = (): void => {
    if (deeper.length > 0) groups.push(visualOrder(deeper, level + 1));
    deeper = [];
  };
  for (const piece of pieces) {
    if (piece.level > level) deeper.push(piece);
    else {
      closeDeeper();
      groups.push([piece]);
    }
  }
  closeDeeper();
  return (level % 2 ? groups.reverse() : groups).flat();
}
