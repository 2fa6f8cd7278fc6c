import type { Score } from '../../core/animation/clip.js';
import type { MotionSetting } from './hooks.js';
import type { PropertyChannel } from './property-channel.js';

/** The method by which a clip gives a copy of itself for one widget. */
export const COPY_FOR: unique symbol = Symbol('copyFor');

export interface ClipCopy {
  readonly score: Score<PropertyChannel>;
  /** Tells the page that the copy has reached its end. */
  readonly announceFinish: () => void;
}

/** What a widget needs of a `<hud-clip>`, whose code it does not load. */
export interface ClipSource extends Element {
  readonly motion: MotionSetting;
  readonly playbackRate: number;
  [COPY_FOR](widget: Element): ClipCopy;
}

export function isClipSource(element: Element): element is ClipSource {
  return COPY_FOR in element;
}
