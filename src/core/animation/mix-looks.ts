import { type Edges, NO_EDGES } from '../geometry/rect.js';
import type { Look, Shadow } from '../skin/look.js';
import { mix } from '../support/basics.js';
import { formatColor, mixColors, parseColor } from '../values/color.js';
import { sizeType } from '../values/types.js';

const NO_SHADOW = { x: 0, y: 0, blur: 0 };

function mixSizes(from: number, to: number, progress: number): number {
  return Math.max(0, mix(from, to, progress));
}

function mixInks(from: string | undefined, to: string | undefined, progress: number): string {
  return formatColor(mixColors(parseColor(from ?? 'none'), parseColor(to ?? 'none'), progress));
}

function mixEdges(from: Edges = NO_EDGES, to: Edges = NO_EDGES, progress: number): Edges {
  const side = (name: keyof Edges): number => mixSizes(from[name], to[name], progress);
  return { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') };
}

function mixShadows(from: Shadow | undefined, to: Shadow | undefined, progress: number): Shadow {
  const [start, end] = [from ?? NO_SHADOW, to ?? NO_SHADOW];
  return {
    x: mix(start.x, end.x, progress),
    y: mix(start.y, end.y, progress),
    blur: mixSizes(start.blur, end.blur, progress),
    color: mixInks(from?.color, to?.color, progress),
  };
}

type Blenders = {
  readonly [Name in keyof Look]?: (
    from: Look[Name],
    to: Look[Name],
    progress: number,
  ) => Look[Name];
};

const BLENDERS: Blenders = {
  background: mixInks,
  color: mixInks,
  radius: (from, to, progress) => sizeType.mix!(from, to, progress) as Look['radius'],
  padding: mixEdges,
  letterSpacing: mix,
  shadow: mixShadows,
  textShadow: mixShadows,
  border: (from, to, progress) => ({
    ...mixEdges(from, to, progress),
    color: mixInks(from?.color, to?.color, progress),
  }),
  outline: (from, to, progress) => ({
    width: mixSizes(from?.width ?? 0, to?.width ?? 0, progress),
    color: mixInks(from?.color, to?.color, progress),
  }),
};

/** A look on the way to another. What cannot blend, such as a picture or a font, is the new one's. */
export function mixLooks(from: Look, to: Look, progress: number): Look {
  const look: Record<string, unknown> = { ...to };
  for (const name of Object.keys(BLENDERS) as (keyof Look)[]) {
    const blend = BLENDERS[name] as (from: unknown, to: unknown, progress: number) => unknown;
    // What is the same stays the same object, by which the style phase knows that nothing has moved.
    if (from[name] !== to[name]) look[name] = blend(from[name], to[name], progress);
  }
  return look as unknown as Look;
}
