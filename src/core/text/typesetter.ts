import type { Size } from '../geometry/rect.js';
import { type Paragraph, readParagraph } from './bidi.js';
import type { Content } from './content.js';
import type { TextFlow, TextHost } from './host.js';
import { LineFitter, TOLERANCE } from './line-fitter.js';
import { type Line, measureRow, type Row } from './line.js';
import type { SpanStyle } from './style.js';

/** Lines of text, one under another. */
export interface Block extends Size {
  readonly rows: readonly Row[];
}

/** A block, and what it was set for. It holds for any width from its own up to `limit`. */
interface KeptBlock extends Block {
  readonly limit: number;
  readonly overflow: TextFlow['overflow'];
  readonly maxLines: number;
}

/** Layout asks for the narrowest form, the widest, and one between. */
const KEPT_BLOCKS = 3;
const FIRST_LINE_GUESS = 32;

/** Sets one content in lines, at any width. Each thing is worked out when it is first needed. */
export class Typesetter {
  readonly fitter: LineFitter;
  readonly #paragraphs: Paragraph[] = [];
  #blocks: KeptBlock[] = [];
  #widestWord: number | undefined;

  constructor(
    readonly content: Content,
    private readonly base: SpanStyle,
    direction: TextHost['direction'],
  ) {
    this.fitter = new LineFitter(content);
    let start = 0;
    // As in CSS, a newline at the very end starts no further line.
    for (const { length } of content.text.replace(/\n$/, '').split('\n')) {
      this.#paragraphs.push(readParagraph(content, start, start + length, direction));
      start += length + 1;
    }
  }

  /** The text in at most `width`, as far as its flow allows. */
  set(width: number, flow: TextFlow): Block {
    const { overflow } = flow;
    const maxLines = flow.maxLines && flow.maxLines >= 1 ? Math.floor(flow.maxLines) : Infinity;
    const limit = overflow === 'clip' ? Infinity : Math.max(0, width || 0);

    let block = this.#blocks.find(
      (kept) =>
        kept.overflow === overflow &&
        kept.maxLines === maxLines &&
        kept.width <= limit + TOLERANCE &&
        limit <= kept.limit + TOLERANCE,
    );
    if (block) return block;
    block = this.#setBlock(limit, overflow, maxLines);
    // One grapheme may be wider than the limit, and the other lines can then use that room.
    while (block.width > block.limit + TOLERANCE) {
      block = this.#setBlock(block.width, overflow, maxLines);
    }
    this.#blocks = [block, ...this.#blocks.slice(0, KEPT_BLOCKS - 1)];
    return block;
  }

  /** The least width at which no word has to be broken. */
  get widestWord(): number {
    return (this.#widestWord ??= this.#paragraphs.reduce(
      (widest, paragraph) => Math.max(widest, this.fitter.widestWord(paragraph)),
      0,
    ));
  }

  #setBlock(limit: number, overflow: TextFlow['overflow'], maxLines: number): KeptBlock {
    const rows = this.#setLines(limit, overflow, maxLines).map((line) =>
      measureRow(line, this.base),
    );
    let width = 0;
    let height = 0;
    for (const { line, ascent, descent } of rows) {
      width = Math.max(width, line.width);
      height += ascent + descent;
    }
    return { rows, width, height, limit, overflow, maxLines };
  }

  #setLines(limit: number, overflow: TextFlow['overflow'], maxLines: number): Line[] {
    const { fitter } = this;
    const lines: Line[] = [];
    let guess = FIRST_LINE_GUESS;
    for (const paragraph of this.#paragraphs) {
      let { start } = paragraph;
      do {
        if (lines.length === maxLines) return lines;
        const isLastLine = lines.length === maxLines - 1;
        const elides = overflow === 'ellipsis' && (isLastLine || maxLines === Infinity);
        const hidesParagraphs = elides && isLastLine && paragraph !== this.#paragraphs.at(-1);
        const mayFit = elides ? !hidesParagraphs : start === paragraph.start;
        let line = mayFit ? fitter.rest(paragraph, start, limit) : undefined;
        let next = paragraph.end;
        if (elides) line ??= fitter.elide(paragraph, start, limit, guess);
        if (!line) {
          [line, next] = fitter.wrap(paragraph, start, limit, guess);
          if (next < paragraph.end) guess = next - start;
        }
        lines.push(line);
        start = next;
      } while (start < paragraph.end);
    }
    return lines;
  }
}
