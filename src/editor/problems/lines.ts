/** Counted from 1, as errors count them. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** A text as a `<textarea>` holds it. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The offset in a text of an offset in its `withPlainBreaks` form. */
export function offsetInFile(text: string, plainOffset: number): number {
  let offset = plainOffset;
  for (const { index } of text.matchAll(/\r\n/g)) {
    if (index >= offset) break;
    offset++;
  }
  return offset;
}
