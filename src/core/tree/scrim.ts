import { transformRect } from '../geometry/matrix.js';
import { areaOf, intersection, type Rect } from '../geometry/rect.js';
import { DrawItem, NO_COMMANDS } from '../paint/draw-item.js';
import { Painter } from '../paint/painter.js';
import type { Look } from '../skin/look.js';
import { hasBackdrop } from './floating.js';
import type { Scene } from './scene.js';

/** A player's own scene leaves the others playing, and one with a background has chosen its own. */
function defaultStyle({ root, values }: Scene): string {
  const wantsNone = values.player !== undefined || values.background || hasBackdrop(root.look);
  return wantsNone ? 'none' : 'scrim';
}

function lookOf(scene: Scene): Look | undefined {
  const { client } = scene.root;
  const { skin } = client;
  if (!scene.values.modal || !scene.isShowing || skin.isPending) return undefined;
  const style = scene.values.scrim?.trim() || defaultStyle(scene);
  if (style.toLowerCase() === 'none') return undefined;
  if (skin.hasStyle(style)) return skin.look({ styles: [style] });
  client.report(skin.unknownStyle(style));
  return skin.look({ styles: ['scrim'] });
}

/** How much of a scene shows, from 0 to 1, while it fades or slides. */
function presenceOf({ root: { pose, box }, pipeline }: Scene): number {
  const drawn = transformRect(pose.matrix, box);
  const place = transformRect(pipeline.rootPose.matrix, box);
  const most = Math.min(areaOf(drawn), areaOf(place));
  return most > 0 ? (pose.opacity * areaOf(intersection(drawn, place))) / most : 0;
}

function record(area: Rect, look: Look): DrawItem['commands'] {
  const painter = new Painter(area, look);
  painter.box(area, look);
  return painter.commands;
}

/** Dims the whole stage behind a modal scene. It fades as the scene comes and goes, but never moves. */
export class Scrim {
  readonly item = new DrawItem();
  #look: Look | undefined;
  #area: Rect | undefined;

  constructor(private readonly scene: Scene) {}

  /** Call in each frame, with its scene posed. */
  update(): void {
    const { item, scene } = this;
    const { viewport, rootPose, display } = scene.pipeline;
    const area = viewport?.visible;
    const look = area && lookOf(scene);
    const opacity = look ? presenceOf(scene) : 0;
    const isSame = look === this.#look && area === this.#area;
    if (isSame && opacity === item.pose.opacity) return;
    if (!isSame) item.commands = look ? record(area, look) : NO_COMMANDS;
    this.#look = look;
    this.#area = area;
    item.pose = { ...rootPose, opacity };
    display.touch(item);
  }
}
