import type { Pixels } from './face.js';

/**
 * Turns a picture into a white silhouette that is `radius` pixels larger all round, with round or
 * square corners. Two sweeps hand each pixel its nearest ink, so a wide outline is no slower.
 */
export function spread({ data, width, height }: Pixels, radius: number, isSquare: boolean): void {
  const count = width * height;
  const nearest = new Int32Array(count).fill(-1);
  const distances = new Float32Array(count).fill(Infinity);

  const offer = (at: number, ink = -1): void => {
    if (ink < 0) return;
    const across = Math.abs((at % width) - (ink % width));
    const down = Math.abs(Math.floor(at / width) - Math.floor(ink / width));
    const between = isSquare ? Math.max(across, down) : Math.sqrt(across ** 2 + down ** 2);
    // The edge lies further inside a pixel that is only partly covered.
    const distance = between - data[ink * 4 + 3]! / 255;
    if (distance >= distances[at]!) return;
    distances[at] = distance;
    nearest[at] = ink;
  };

  for (const step of [1, -1]) {
    for (let at = step > 0 ? 0 : count - 1; at >= 0 && at < count; at += step) {
      if (data[at * 4 + 3]) offer(at, at);
      offer(at, nearest[at - step]);
      for (let side = -1; side <= 1; side++) offer(at, nearest[at - step * width + side]);
    }
  }
  data.fill(255);
  distances.forEach((distance, at) => (data[at * 4 + 3] = (radius - distance) * 255));
}
