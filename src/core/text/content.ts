import type { Glyph } from '../input/glyphs.js';
import type { Sprite } from '../paint/sprite.js';
import type { Look } from '../skin/look.js';
import { sameItems } from '../support/basics.js';
import type { Run } from './run.js';
import { drawsAlike, measuresAlike, type SpanStyle } from './style.js';

/** What stands for a picture in the text. */
export const OBJECT_CHARACTER = '\ufffc';

/** An image or a prompt. With a `cap`, the glyph is drawn on a key cap in that look. */
export interface Picture extends Partial<Glyph> {
  readonly sprite?: Sprite | undefined;
  readonly cap?: Look | undefined;
}

/** What one node of the markup shows. */
export interface Span {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly start: number;
  readonly style: SpanStyle;
  readonly picture?: Picture | undefined;
  /** The whole span as it was last measured. */
  run?: Run | undefined;
}

/** The place where a store's value starts or ends. Its direction is its own affair. */
export interface IsolateEdge {
  readonly at: number;
  readonly opens: boolean;
}

/** A text with its values filled in and its styles resolved. */
export interface Content {
  readonly text: string;
  readonly spans: readonly Span[];
  readonly isolates: readonly IsolateEdge[];
}

export function normalizeNewlines(text: string): string {
  return text.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
}

export function literalContent(source: string, style: SpanStyle, run?: Run): Content {
  const text = normalizeNewlines(source);
  return { text, spans: text ? [{ text, start: 0, style, run }] : [], isolates: [] };
}

/** Hands on the measurements that still hold, so that a new value is all that is measured. */
export function inheritRuns({ spans }: Content, previous: Content): void {
  spans.forEach((span, index) => {
    const old = previous.spans[index];
    if (old?.text === span.text && measuresAlike(old.style, span.style)) span.run = old.run;
  });
}

export function sameContent(a: Content, b: Content): boolean {
  return (
    sameItems(a.spans, b.spans, sameSpan) &&
    sameItems(a.isolates, b.isolates, (x, y) => x.at === y.at && x.opens === y.opens)
  );
}

function sameSpan(a: Span, b: Span): boolean {
  return (
    a.text === b.text &&
    drawsAlike(a.style, b.style) &&
    a.picture?.sprite === b.picture?.sprite &&
    a.picture?.label === b.picture?.label &&
    a.picture?.cap === b.picture?.cap
  );
}
