import type { HudStage } from '../../index.js';

/** Red, green, blue and alpha, from 0 to 255, at a device pixel. */
export function pixelOf({ data, width }: ImageData, x: number, y: number): number[] {
  const start = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(start, start + 4)];
}

/** The colour of a device pixel once the stage has settled. */
export async function pixelAt(stage: HudStage, x: number, y: number): Promise<number[]> {
  await stage.settled;
  return pixelOf(await stage.snapshot(), x, y);
}

/** How many pixels differ between two pictures of one size. */
export function countDifferences(a: ImageData, b: ImageData): number {
  if (a.width !== b.width || a.height !== b.height) throw new Error('The pictures differ in size.');
  const [first, second] = [new Uint32Array(a.data.buffer), new Uint32Array(b.data.buffer)];
  return first.reduce((count, pixel, index) => count + (pixel === second[index] ? 0 : 1), 0);
}

/** How many pixels change when everything is drawn again. Any but 0 is a fault in damage tracking. */
export async function countStalePixels(stage: HudStage): Promise<number> {
  await stage.settled;
  const drawn = await stage.snapshot();
  stage.repaint();
  await stage.settled;
  return countDifferences(drawn, await stage.snapshot());
}
