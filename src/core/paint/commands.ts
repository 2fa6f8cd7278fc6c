import type { HudError } from '../errors.js';
import type { Edges, Point, Rect } from '../geometry/rect.js';
import type { Border, Outline, Shadow } from '../skin/look.js';
import type { Font } from '../values/font.js';
import type { Palette } from './image-style.js';
import type { Texture } from './sprite.js';

// Draw commands are plain data in their widget's own units. Colours are as `formatColor` writes them.

/** A polygon inside its mask's rectangle. All of it can be seen from its first point, so it is a fan. */
export interface FanShape {
  readonly kind: 'fan';
  readonly points: readonly Point[];
}

/** A picture, stretched over its mask's rectangle. Its alpha multiplies that of each draw item. */
export interface AlphaShape {
  readonly kind: 'alpha';
  readonly image: ImageCommand;
}

/** A rounded rectangle outside which nothing is drawn, or a shape within a square-cornered one. */
export interface Mask {
  readonly rect: Rect;
  readonly radius: number;
  readonly shape?: FanShape | AlphaShape | undefined;
}

/** A mask on one command, within any that enclose it. */
export interface LocalClip extends Mask {
  readonly shape?: FanShape | undefined;
  readonly outer: LocalClip | undefined;
}

interface Command {
  /** All that the command can touch, to within a device pixel. */
  readonly ink: Rect;
  readonly clip: LocalClip | undefined;
}

export interface BoxCommand extends Command {
  readonly kind: 'box';
  readonly radius: number;
  readonly fill: string | undefined;
  /** Drawn inside the box, which is `ink`. */
  readonly border: Border | undefined;
}

export interface ShadowCommand extends Command {
  readonly kind: 'shadow';
  readonly rect: Rect;
  readonly radius: number;
  readonly blur: number;
  readonly color: string;
}

/** A run of text in one font and one direction. `x` is its left end and `y` its baseline. */
export interface TextCommand extends Command {
  readonly kind: 'text';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly font: Font;
  readonly color: string | undefined;
  readonly outline: Outline | undefined;
  readonly shadow: Shadow | undefined;
  readonly letterSpacing: number;
  readonly rtl: boolean;
  readonly lang: string | undefined;
}

export interface PathCommand extends Command {
  readonly kind: 'path';
  /** SVG path data. */
  readonly data: string;
  readonly fill: string | undefined;
  readonly stroke: Outline | undefined;
}

/** A user's fragment shader. Only WebGL reads it. */
export interface ImageShader {
  readonly source: string;
  readonly param: readonly number[];
  /** Hears that it does not compile. */
  readonly report: (error: HudError) => void;
}

export interface ImageCommand extends Command {
  readonly kind: 'image';
  readonly texture: Texture;
  /** The picture's pixels in the texture. */
  readonly frame: Rect;
  /** The pixels that fill `ink`. Those past the right or the bottom of `frame` wrap round. */
  readonly from: Rect;
  /** The texture's pixels to a unit, in corners and in tiles. */
  readonly density: number;
  /** Nine-slice insets, in units. */
  readonly slice: Edges | undefined;
  /** Whether what is not a corner repeats, instead of stretching. */
  readonly tiles: boolean;
  readonly palette: Palette | undefined;
  readonly isSmooth: boolean;
  readonly shader: ImageShader | undefined;
}

export type DrawCommand = BoxCommand | ShadowCommand | TextCommand | PathCommand | ImageCommand;
