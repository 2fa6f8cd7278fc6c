import { measureFont, measureText } from '../../core/fonts/measure.js';
import { inset, type Size } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Look } from '../../core/skin/look.js';
import type { TextFlow } from '../../core/text/host.js';
import { pieceLook } from '../../core/tree/styling.js';
import type { WidgetCore } from '../base/widget-core.js';
import { MARKS, paintMark } from '../popup/marks.js';
import { WidgetText } from '../text/widget-text.js';
import type { Entry } from './options.js';

/** A stepper with more choices than this shows no pips. */
const MOST_PIPS = 12;
const PIP = { width: 14, height: 3, gap: 4, rise: 5 };

/** What a closed select shows. */
export interface FaceState {
  readonly entries: readonly Entry[];
  readonly chosen: number;
  readonly placeholder: string;
  readonly isOpen: boolean;
  /** For a stepper: whether each of its arrows leads anywhere. */
  readonly arrows: { readonly left: boolean; readonly right: boolean } | undefined;
}

/** Measures and draws a select itself: the chosen text, and its arrows. */
export class SelectFace extends WidgetText {
  #state: FaceState = {
    entries: [],
    chosen: -1,
    placeholder: '',
    isOpen: false,
    arrows: undefined,
  };
  #widest: { readonly look: Look; readonly width: number } | undefined;

  constructor(private readonly owner: WidgetCore) {
    super(owner);
  }

  override get flow(): TextFlow {
    const textAlign = this.#state.arrows ? 'center' : 'start';
    const verticalAlign = 'middle';
    return { overflow: 'ellipsis', maxLines: 1, textAlign, verticalAlign, reveal: undefined };
  }

  override get look(): Look {
    const { node } = this.owner;
    if (this.#state.chosen >= 0) return node.look;
    return { ...node.look, color: pieceLook(node, 'placeholder').color };
  }

  /** It belongs in the style phase. */
  show(state: FaceState): void {
    const { owner, rich } = this;
    const { entries, placeholder } = this.#state;
    const hasNewTexts = entries !== state.entries || placeholder !== state.placeholder;
    if (hasNewTexts) this.#widest = undefined;
    this.#state = state;
    const text = state.entries[state.chosen]?.text ?? state.placeholder;
    rich.setSource(text, false);
    owner.node.invalidate(rich.refresh() || hasNewTexts ? 'layout' : 'paint');
    if (text === owner.box.text) return;
    owner.box.text = text;
    owner.boxChanged();
  }

  fontsChanged(): void {
    this.#widest = undefined;
    this.rich.forgetMeasurements();
  }

  /** As wide as its longest text, so that choosing moves nothing. */
  measure(): Size {
    const { look } = this.owner.node;
    const { font, letterSpacing } = look;
    if (
      this.#widest?.look.font.css !== font.css ||
      this.#widest.look.letterSpacing !== letterSpacing
    ) {
      const { entries, placeholder } = this.#state;
      const widthOf = (text: string): number => measureText(text, font, letterSpacing).width;
      const width = entries.reduce(
        (most, { text }) => Math.max(most, widthOf(text)),
        widthOf(placeholder),
      );
      this.#widest = { look, width };
    }
    const own = this.rich.measure(Infinity);
    const { ascent, descent } = measureFont(font);
    const width = Math.ceil(Math.max(this.#widest.width, own.width));
    return { width, height: own.height || ascent + descent };
  }

  override paint(painter: Painter): void {
    const { node } = this.owner;
    const { arrows, isOpen } = this.#state;
    const { padding } = painter.look;
    if (arrows) {
      super.paint(painter, inset(painter.bounds, padding));
      for (const side of ['left', 'right'] as const) {
        paintMark(
          painter,
          MARKS[side],
          side,
          pieceLook(node, arrows[side] ? 'arrow' : 'arrow-end'),
        );
      }
      this.#paintPips(painter);
      return;
    }
    // A dropdown's padding is written for left to right.
    const edges = node.rtl ? { ...padding, left: padding.right, right: padding.left } : padding;
    super.paint(painter, inset(painter.bounds, edges));
    const mark = isOpen ? MARKS.up : MARKS.down;
    paintMark(painter, mark, node.rtl ? 'left' : 'right', pieceLook(node, 'arrow'), padding.right);
  }

  #paintPips(painter: Painter): void {
    const { node } = this.owner;
    const { entries, chosen } = this.#state;
    const { length } = entries;
    if (length < 2 || length > MOST_PIPS) return;
    const room = inset(painter.bounds, painter.look.padding).width;
    const pitch = Math.min(PIP.width + PIP.gap, Math.floor((room + PIP.gap) / length));
    const left = (painter.bounds.width - pitch * length + PIP.gap) / 2;
    const y = painter.bounds.height - PIP.rise - PIP.height;
    for (let index = 0; index < length; index++) {
      const x = left + pitch * (node.rtl ? length - 1 - index : index);
      const look = pieceLook(node, index === chosen ? 'pip-chosen' : 'pip');
      painter.box({ x, y, width: pitch - PIP.gap, height: PIP.height }, look);
    }
  }
}
