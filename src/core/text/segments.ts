type Granularity = 'grapheme' | 'word';

const segmenters: Partial<Record<Granularity, Intl.Segmenter>> = {};

/** Below the combining marks, each character is a grapheme. */
const MAY_COMBINE = /[\u0300-\uffff]/;

/** The offset after each grapheme or word. Neither depends on a locale. */
export function segmentEnds(text: string, granularity: Granularity): number[] {
  const segmenter = (segmenters[granularity] ??= new Intl.Segmenter('en', { granularity }));
  return Array.from(segmenter.segment(text), ({ index, segment }) => index + segment.length);
}

export function graphemeEnds(text: string): number[] {
  if (MAY_COMBINE.test(text)) return segmentEnds(text, 'grapheme');
  return Array.from({ length: text.length }, (_, index) => index + 1);
}
