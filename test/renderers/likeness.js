/** The most that a channel may differ, of 255, for two pixels to count as alike. */
const TOLERANCE = 16;

/** The share of pixels that differ. Colours count by their alpha, since that is how they show. */
export function unlikeShare(first, second) {
  if (first.width !== second.width || first.height !== second.height) return 1;
  const shown = (data, at, channel) =>
    channel === 3 ? data[at + 3] : (data[at + channel] * data[at + 3]) / 255;
  let unlike = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    for (let channel = 0; channel < 4; channel++) {
      const gap = shown(first.data, at, channel) - shown(second.data, at, channel);
      if (Math.abs(gap) <= TOLERANCE) continue;
      unlike++;
      break;
    }
  }
  return unlike / (first.width * first.height);
}
