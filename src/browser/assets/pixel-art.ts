import type { Atlases } from '../../core/assets/atlas.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { PIXEL_FRAMES, PIXEL_INKS, PIXEL_SIZE, PIXEL_SKIN } from '../../core/skin/pixel.js';
import type { SkinData } from '../../core/skin/skin-data.js';
import { spreadOverEdges } from '../../core/values/points.js';
import { drawnCanvas } from '../canvas/context-loss.js';
import { spriteOf } from './sprite-of.js';

/** Drawn here instead of loaded, so that it needs no file and no `data:` URL. */
function drawFrame(art: string): Sprite {
  const rows = art.split(' ');
  const canvas = drawnCanvas(rows.length, rows.length, (context) => {
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        context.fillStyle = PIXEL_INKS[row.charAt(x)] ?? 'transparent';
        context.fillRect(x, y, 1, 1);
      }
    });
  });
  const side = rows.length * PIXEL_SIZE;
  const slice = spreadOverEdges([(side - PIXEL_SIZE) / 2]);
  return { ...spriteOf(canvas), width: side, height: side, slice };
}

/** The `pixel` skin, and its atlas of the same name. */
export function pixelSkin(): { data: SkinData; atlases: Atlases } {
  const frames = Object.entries(PIXEL_FRAMES).map(([name, art]) => [name, drawFrame(art)] as const);
  return { data: PIXEL_SKIN, atlases: new Map([['pixel', new Map(frames)]]) };
}
