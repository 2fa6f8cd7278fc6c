import type { Size } from '../../core/geometry/rect.js';
import type { Texture } from '../../core/paint/sprite.js';
import { serialOf } from '../../core/support/serial.js';
import { restorations, watchContext } from './context-loss.js';

/** In pixels: three 4K screens. */
const BUDGET = 25_000_000;
/** What a copy counts as at the least, which bounds their number. */
const OVERHEAD = 4096;

/** Least recently used first. */
const copies = new Map<string, OffscreenCanvas>();
let spent = 0;

function cost({ width, height }: Size): number {
  return width * height + OVERHEAD;
}

/** A picture that `draw` makes from a texture. `key` names all but the size that decides it. */
export function copyOf(
  texture: Texture,
  key: string,
  size: Size,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): OffscreenCanvas {
  const fullKey = `${restorations} ${serialOf(texture)} ${size.width} ${size.height} ${key}`;
  let copy = copies.get(fullKey);
  if (!copy) {
    copy = watchContext(new OffscreenCanvas(size.width, size.height));
    draw(copy.getContext('2d')!);
    spent += cost(copy);
  } else if (texture.isLive) {
    const context = copy.getContext('2d')!;
    context.reset();
    draw(context);
  }
  copies.delete(fullKey);
  copies.set(fullKey, copy);
  for (const [oldKey, old] of copies) {
    if (spent <= BUDGET) break;
    copies.delete(oldKey);
    spent -= cost(old);
  }
  return copy;
}
