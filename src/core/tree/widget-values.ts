import type { Placement } from '../layout/host.js';
import type { Length } from '../values/length.js';
import type { Pair } from '../values/types.js';

export type Direction = 'ltr' | 'rtl' | 'auto';

/** The properties that every widget has, as core reads them. */
export interface WidgetValues extends Placement {
  readonly translateX: Length;
  readonly translateY: Length;
  readonly rotation: number;
  readonly scale: Pair;
  readonly pivot: string;
  readonly opacity: number;
  readonly tint: string | undefined;
  readonly z: number;

  readonly look: string | undefined;
  readonly states: string | undefined;
  readonly background: string | undefined;
  readonly color: string | undefined;
  readonly font: string | undefined;
  /** Only buttons and toggles have it. */
  readonly pressOffset?: number | string | undefined;
  readonly radius: Length | undefined;

  readonly disabled: boolean;
  readonly inert: boolean;
  readonly lang: string;
  readonly dir: Direction | '';

  readonly focusable: boolean | undefined;
  readonly initialFocus: boolean;
  readonly navUp: string | undefined;
  readonly navDown: string | undefined;
  readonly navLeft: string | undefined;
  readonly navRight: string | undefined;
  readonly navGroup: boolean;
  readonly navWrap: boolean;
  readonly swallowInput: boolean;
}

/** What a widget hands down to those inside it. */
export interface Inherited {
  readonly disabled: boolean;
  readonly locale: string | undefined;
  readonly direction: Direction;
}

export const NOTHING_INHERITED: Inherited = {
  disabled: false,
  locale: undefined,
  direction: 'ltr',
};
