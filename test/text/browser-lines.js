const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** The lines into which the browser's own layout wraps a paragraph, without spaces at their ends. */
export function browserLines(text, { width, font, lang = 'en', dir = 'ltr' }) {
  const block = Object.assign(document.createElement('div'), { lang, dir, textContent: text });
  const lineHeight = 100;
  Object.assign(block.style, {
    font,
    width: `${width}px`,
    lineHeight: `${lineHeight}px`,
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
    // Each browser means something else by `auto`.
    lineBreak: 'normal',
  });
  document.body.append(block);
  const { top } = block.getBoundingClientRect();
  const range = document.createRange();
  const lines = [];
  for (const { segment, index } of graphemes.segment(text)) {
    range.setStart(block.firstChild, index);
    range.setEnd(block.firstChild, index + segment.length);
    const rect = [...range.getClientRects()].at(-1);
    const row = Math.floor((rect.top + rect.height / 2 - top) / lineHeight);
    lines[row] = (lines[row] ?? '') + segment;
  }
  block.remove();
  return lines.map((line) => line.replace(/[ \u200b]+$/, ''));
}

/** A canvas of the browser's own, to ask what it makes of a font. */
export function contextWith(font) {
  return Object.assign(document.createElement('canvas').getContext('2d'), { font });
}
