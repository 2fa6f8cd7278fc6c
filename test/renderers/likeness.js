/** The most that a channel may differ, of 255, for two pixels to count as alike. */
const TOLERANCE = 16;

/** How many pixels are more than `slack` apart in a channel, as they would show on black. */
export function countUnlike(a, b, slack) {
  const shown = ({ data }, at, channel) =>
    channel === 3 ? data[at + 3] : (data[at + channel] * data[at + 3]) / 255;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    for (let channel = 0; channel < 4; channel++) {
      if (Math.abs(shown(a, at, channel) - shown(b, at, channel)) <= slack) continue;
      count++;
      break;
    }
  }
  return count;
}

/** The share of pixels that differ. */
export function unlikeShare(a, b) {
  if (a.width !== b.width || a.height !== b.height) return 1;
  return countUnlike(a, b, TOLERANCE) / (a.width * a.height);
}
