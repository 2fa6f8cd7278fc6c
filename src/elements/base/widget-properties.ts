import { REFERENCE_FRAMES, type ReferenceFrame } from '../../core/layout/host.js';
import {
  alignSelfType,
  dockType,
  gridLineType,
  marginType,
} from '../../core/layout/property-types.js';
import type { AutoLength, Length } from '../../core/values/length.js';
import {
  anchorType,
  colorType,
  fontType,
  keywordType,
  lengthType,
  nonNegativeType,
  numberType,
  orToken,
  type Pair,
  pairType,
  ratioType,
  sizeType,
} from '../../core/values/types.js';
import { type MotionSetting, motionType } from '../motion/hooks.js';
import { hudProperty } from './declarations.js';
import { readGuid } from './guid.js';
import { HudElement } from './hud-element.js';
import { languageType, optionalFlagType, radiusType } from './widget-types.js';

/** The properties that every widget has. `HudWidget` gives them their effect. */
export abstract class WidgetProperties extends HudElement {
  /** How far right of its anchor it is, in units or `%`. */
  @hudProperty({ type: lengthType, affects: 'place', initial: 0 }) x!: Length;
  /** How far below its anchor it is, in units or `%`. */
  @hudProperty({ type: lengthType, affects: 'place', initial: 0 }) y!: Length;
  /** Units, `%`, or `auto` to fit the content. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) width!: AutoLength;
  /** Units, `%`, or `auto` to fit the content. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) height!: AutoLength;
  /** The least that it may be wide. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) minWidth!: AutoLength;
  /** The least that it may be high. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) minHeight!: AutoLength;
  /** The most that it may be wide. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) maxWidth!: AutoLength;
  /** The most that it may be high. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) maxHeight!: AutoLength;
  /** Width over height, such as `16 / 9`. It gives whichever of them is `auto`. */
  @hudProperty({ type: ratioType, affects: 'place' }) aspectRatio: number | undefined;
  /** What `x`, `y`, `%` and `anchor` refer to. */
  @hudProperty({ type: keywordType(REFERENCE_FRAMES), affects: 'place', initial: 'parent' })
  relativeTo!: ReferenceFrame;
  /** The point of the parent that it is placed from: a name such as `center`, or two fractions. */
  @hudProperty({ type: anchorType, affects: 'place', initial: 'top-left' }) anchor!: string;
  /** The point of the widget that sits there. The same as `anchor` by default. */
  @hudProperty({ type: anchorType, affects: 'place' }) origin: string | undefined;
  /** Docks its left face: `target.face padding`. */
  @hudProperty({ type: dockType, affects: 'place' }) dockLeft: string | undefined;
  /** Docks its top face: `target.face padding`. */
  @hudProperty({ type: dockType, affects: 'place' }) dockTop: string | undefined;
  /** Docks its right face: `target.face padding`. */
  @hudProperty({ type: dockType, affects: 'place' }) dockRight: string | undefined;
  /** Docks its bottom face: `target.face padding`. */
  @hudProperty({ type: dockType, affects: 'place' }) dockBottom: string | undefined;
  /** In a stack, its share of the room that is left over. */
  @hudProperty({ type: nonNegativeType, affects: 'place', initial: 0 }) grow!: number;
  /** In a stack, its share of the room that is lacking. */
  @hudProperty({ type: nonNegativeType, affects: 'place', initial: 0 }) shrink!: number;
  /** In a stack, its length before growing and shrinking. */
  @hudProperty({ type: sizeType, affects: 'place', initial: 'auto' }) basis!: AutoLength;
  /** In a stack or a grid, one to four lengths or `auto`, as in CSS. */
  @hudProperty({ type: marginType, affects: 'place' }) margin: string | undefined;
  /** In a stack or a grid, its own `align-items`. */
  @hudProperty({ type: alignSelfType, affects: 'place', initial: 'auto' }) alignSelf!: string;
  /** In a grid, its columns: `2` or `1 / span 2`. */
  @hudProperty({ type: gridLineType, affects: 'place' }) column: string | undefined;
  /** In a grid, its rows: `2` or `1 / span 2`. */
  @hudProperty({ type: gridLineType, affects: 'place' }) row: string | undefined;

  /** Moves it right after layout, in units or `%` of its own width. */
  @hudProperty({ type: lengthType, affects: 'transform', initial: 0 }) translateX!: Length;
  /** Moves it down after layout, in units or `%` of its own height. */
  @hudProperty({ type: lengthType, affects: 'transform', initial: 0 }) translateY!: Length;
  /** Degrees clockwise about its pivot. */
  @hudProperty({ type: numberType, affects: 'transform', initial: 0 }) rotation!: number;
  /** One factor, or one for each axis, about its pivot. */
  @hudProperty({ type: pairType, affects: 'transform', initial: 1 }) scale!: Pair;
  /** The point of the widget about which it turns and scales. */
  @hudProperty({ type: anchorType, affects: 'transform', initial: 'center' }) pivot!: string;
  /** From 0 to 1. Each descendant multiplies it with its own. */
  @hudProperty({ type: numberType, affects: 'transform', initial: 1 }) opacity!: number;
  /** A colour that multiplies its own and its descendants'. */
  @hudProperty({ type: colorType, affects: 'transform' }) tint: string | undefined;
  /** Its place in the draw order among its siblings. Higher is in front. */
  @hudProperty({ type: numberType, affects: 'order', initial: 0 }) z!: number;

  /** Eases changes of its properties: `value 400 ease-out, opacity 200`. */
  @hudProperty({ affects: 'none' }) transition: string | undefined;
  /** Played when it is added or shown: a preset such as `fade 300` or `slide-up`, or a clip's id. */
  @hudProperty({ affects: 'none' }) enter: string | undefined;
  /** Played by `dismiss()`, and by a scene's `close()`. It is written as `enter` is. */
  @hudProperty({ affects: 'none' }) exit: string | undefined;
  /** `full` or `reduced` overrides the user's preference for less motion, here and inside it. */
  @hudProperty({ type: motionType, affects: 'none', initial: 'auto' }) motion!: MotionSetting;

  /** A style of the skin. */
  @hudProperty({ affects: 'style' }) look: string | undefined;
  /** State names of your own, for the skin's `states`. */
  @hudProperty({ affects: 'style' }) states: string | undefined;
  /** Overrides the style's background colour. */
  @hudProperty({ type: orToken(colorType), affects: 'style' }) background: string | undefined;
  /** Overrides the style's text colour. */
  @hudProperty({ type: orToken(colorType), affects: 'style' }) color: string | undefined;
  /** Overrides the style's font. Its pixels are units. */
  @hudProperty({ type: orToken(fontType), affects: 'style' }) font: string | undefined;
  /** Overrides the style's corner radius: units, or `%` of the shorter side. */
  @hudProperty({ type: radiusType, affects: 'style' }) radius: Length | undefined;
  /** A lasting identity, by which a skin can give it a style. Reading makes one. */
  @hudProperty({ affects: 'style', read: readGuid }) guid!: string;

  /** Neither it nor anything inside it shows. In a stack or a grid it takes no room. */
  @hudProperty({ type: Boolean, affects: 'place', reflect: true }) override hidden!: boolean;
  /** Neither it nor anything inside it reacts, and they take the skin's `disabled` state. */
  @hudProperty({ type: Boolean, affects: 'style', reflect: true }) disabled!: boolean;
  /** It draws, but input and screen readers pass it by. */
  @hudProperty({ type: Boolean, affects: 'none', reflect: true }) override inert!: boolean;
  /** The language of its text and its formats. */
  @hudProperty({ type: languageType, affects: 'style', reflect: true, initial: '' })
  override lang!: string;
  /** `ltr`, `rtl` or `auto`. */
  @hudProperty({
    type: keywordType(['ltr', 'rtl', 'auto']),
    affects: 'style',
    reflect: true,
    initial: '',
  })
  override dir!: string;
  /** Its name for screen readers. */
  @hudProperty({ affects: 'style', reflect: true }) override ariaLabel!: string | null;

  /** Whether it takes focus. Controls do by default. */
  @hudProperty({ type: optionalFlagType, affects: 'style' }) focusable: boolean | undefined;
  /** It takes focus when its scene shows. */
  @hudProperty({ type: Boolean, affects: 'none' }) initialFocus!: boolean;
  /** The id of the widget that `up` leads to. */
  @hudProperty({ affects: 'none' }) navUp: string | undefined;
  /** The id of the widget that `down` leads to. */
  @hudProperty({ affects: 'none' }) navDown: string | undefined;
  /** The id of the widget that `left` leads to. */
  @hudProperty({ affects: 'none' }) navLeft: string | undefined;
  /** The id of the widget that `right` leads to. */
  @hudProperty({ affects: 'none' }) navRight: string | undefined;
  /** Directions try the widgets inside it first, and coming back returns to the last of them. */
  @hudProperty({ type: Boolean, affects: 'none' }) navGroup!: boolean;
  /** Directions wrap round inside it instead of leaving it. */
  @hudProperty({ type: Boolean, affects: 'none' }) navWrap!: boolean;
  /** While it is on the focus chain, input that it does not handle goes no further. */
  @hudProperty({ type: Boolean, affects: 'none' }) swallowInput!: boolean;

  /** Plain text that shows beside it on hover, on focus and on a long press. */
  @hudProperty({ affects: 'none' }) tooltip: string | undefined;
  /** The id of a `<template>` of widgets, which its tooltip shows in place of plain text. */
  @hudProperty({ affects: 'none' }) tooltipTemplate: string | undefined;
  /** The id of the `<hud-menu>` that a right click, a long press or `context` opens for it. */
  @hudProperty({ affects: 'none' }) contextMenu: string | undefined;
  /** The groups that it belongs to, with spaces between them. With any, it can be dragged. */
  @hudProperty({ affects: 'none' }) dragType: string | undefined;
  /** The groups whose widgets can be dropped on it, with spaces between them. */
  @hudProperty({ affects: 'none' }) dropAccepts: string | undefined;
}
