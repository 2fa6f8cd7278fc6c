import type { Rect, Size } from '../geometry/rect.js';
import type { Painter } from '../paint/painter.js';
import { BLANK_LOOK } from '../skin/look.js';
import { type Paragraph, RIGHT_TO_LEFT } from './bidi.js';
import { type Content, inheritRuns, literalContent, sameContent } from './content.js';
import type { TextHost } from './host.js';
import { TOLERANCE } from './line-fitter.js';
import { MarkupSource } from './markup-source.js';
import { paintBlock, type Revealed } from './paint-block.js';
import { lineExtent, measureRun, type Run } from './run.js';
import { baseStyle, drawsAlike, measuresAlike, type SpanStyle } from './style.js';
import { type Block, Typesetter } from './typesetter.js';

const NEWLINE = /[\n-\r\x85\u2028\u2029]/;

/**
 * The text of one widget: literal or markup, measured, set in lines and painted.
 *
 * Most labels are one literal line that fits. Such a text keeps one measured run and nothing else;
 * it gets content and a typesetter only when it has to be cut, wrapped or counted.
 */
export class RichText {
  #source = '';
  #isMarkup = false;
  #markup: MarkupSource | undefined;

  // What the last refresh read. Literal text is a string.
  #shown: string | Content = '';
  #style: SpanStyle = BLANK_LOOK;
  #direction: TextHost['direction'] = 'ltr';

  #run: Run | undefined;
  #typesetter: Typesetter | undefined;

  constructor(private readonly host: TextHost) {}

  /** The text for a screen reader: values filled in, a prompt as its label, and no images. */
  get plain(): string {
    const shown = this.#shown;
    if (typeof shown === 'string') return shown;
    return shown.spans
      .map(({ text, picture }) => (picture ? (picture.label ?? '') : text))
      .join('');
  }

  /** The number of graphemes. An image or a prompt is one. */
  get length(): number {
    return this.#typeset().fitter.graphemes.length;
  }

  /** Takes effect at the next `refresh`. */
  setSource(source: string, isMarkup: boolean): void {
    this.#source = source;
    this.#isMarkup = isMarkup;
  }

  /**
   * Reads the source and the host again, and watches the store values in the text. Mistakes go to
   * the host. Returns whether the size or the pixels may have changed.
   */
  refresh(): boolean {
    const { direction } = this.host;
    const style = baseStyle(this.host);
    const previous = this.#shown;
    const shown = this.#read();
    const areContents = typeof shown === 'object' && typeof previous === 'object';
    const isSame = areContents ? sameContent(shown, previous) : shown === previous;
    if (isSame && direction === this.#direction && drawsAlike(style, this.#style)) return false;

    if (areContents) inheritRuns(shown, previous);
    if (!isSame || direction !== this.#direction || !measuresAlike(style, this.#style)) {
      this.#run = undefined;
    }
    this.#shown = shown;
    this.#style = style;
    this.#direction = direction;
    this.#typesetter = undefined;
    return true;
  }

  /** Stops watching stores, until the next `refresh`. */
  release(): void {
    this.#markup?.release();
  }

  /** Call when a font has arrived. */
  forgetMeasurements(): void {
    this.#run = this.#typesetter = undefined;
    if (typeof this.#shown === 'string') return;
    for (const span of this.#shown.spans) span.run = undefined;
  }

  /** The size when it may be `maxWidth` wide. 0 asks for the narrowest form. */
  measure(maxWidth: number): Size {
    const keepsWords = maxWidth <= 0 && this.host.flow.overflow === 'wrap';
    const { width, height } = this.#block(keepsWords ? this.#typeset().widestWord : maxWidth);
    return { width, height };
  }

  /** Draws the text aligned in `box`. What overflows is clipped to the painter's bounds. */
  paint(painter: Painter, box: Rect): void {
    paintBlock(painter, this.#block(box.width), box, this.host.flow, this.#revealed());
  }

  /** The text of each line in logical order, without the spaces at which it wraps. */
  lines(box: Size): string[] {
    const { text } = this.#typeset().content;
    const { rows } = this.#block(box.width);
    return rows.map(({ line }) => text.slice(line.start, line.end) + line.suffix);
  }

  #read(): string | Content {
    if (this.#isMarkup) return (this.#markup ??= new MarkupSource(this.host)).read(this.#source);
    this.release();
    this.#markup = undefined;
    return this.#source;
  }

  #typeset(): Typesetter {
    if (this.#typesetter) return this.#typesetter;
    const shown = this.#shown;
    const style = this.#style;
    const content = typeof shown === 'string' ? literalContent(shown, style, this.#run) : shown;
    return (this.#typesetter = new Typesetter(content, style, this.#direction));
  }

  #block(width: number): Block {
    const { flow } = this.host;
    const run = this.#singleRun();
    const fits = run && (flow.overflow === 'clip' || run.extent.width <= width + TOLERANCE);
    // Revealing has to know which way each character runs.
    const isWhole = fits && (!run.rtl || flow.reveal === undefined);
    return isWhole ? blockOfRun(run, this.#style) : this.#typeset().set(width, flow);
  }

  /** The whole text as one run, if it is one. */
  #singleRun(): Run | undefined {
    const text = this.#shown;
    if (this.#run || typeof text !== 'string') return this.#run;
    if (NEWLINE.test(text) || RIGHT_TO_LEFT.test(text)) return undefined;
    const run = measureRun(text, this.#style, this.#direction === 'rtl');
    return run.text === text ? (this.#run = run) : undefined;
  }

  #revealed(): Revealed | undefined {
    const { reveal } = this.host.flow;
    if (reveal === undefined) return undefined;
    const { content, fitter } = this.#typeset();
    const end = reveal < 1 ? 0 : fitter.graphemes[Math.floor(reveal) - 1];
    return end === undefined ? undefined : { text: content.text, end };
  }
}

function blockOfRun(run: Run, style: SpanStyle): Block {
  const { width } = run.extent;
  const { ascent, descent } = lineExtent(style);
  const end = run.text.length;
  const level = Number(run.rtl);
  const paragraph: Paragraph = { start: 0, end, level };
  const pieces = [{ start: 0, end, level, style, width, run }];
  const line = { paragraph, start: 0, end, suffix: '', pieces, width };
  return { width, height: ascent + descent, rows: [{ line, ascent, descent }] };
}
