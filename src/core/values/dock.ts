import { expected } from '../errors.js';
import { memoize } from '../support/bounded-cache.js';
import { toUnits } from './number.js';

/** A face's index gives its axis (`index % 2`: 0 is x) and whether it is the far side (`> 1`). */
export const FACES = ['left', 'top', 'right', 'bottom'] as const;
export type Face = 0 | 1 | 2 | 3;

export interface Dock {
  /** An id, `parent` or `scene`. */
  readonly target: string;
  readonly face: Face;
  readonly padding: number;
}

export const parseDock = memoize((text): Dock => {
  const [, target, face, padding = '0'] =
    /^(\S+)\.(left|top|right|bottom)(?:\s+(\S+))?$/i.exec(text) ?? [];
  const units = toUnits(padding);
  if (!target || !face || units === undefined) {
    throw expected('a target, a face and an optional padding, such as "parent.left 12"');
  }
  return {
    target,
    face: FACES.findIndex((name) => name === face.toLowerCase()) as Face,
    padding: units,
  };
});
