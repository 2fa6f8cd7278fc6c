import { css, type CSSResultGroup } from 'lit';
import { alphaAt } from '../../browser/assets/alpha.js';
import { drawAlphaMasked } from '../../browser/canvas/alpha-masks.js';
import { setAlphaMasker } from '../../browser/canvas/canvas-renderer.js';
import { EMPTY_RECT, NO_EDGES, type Size } from '../../core/geometry/rect.js';
import type { Mask } from '../../core/paint/commands.js';
import { imageCommand } from '../../core/paint/image-layout.js';
import { WHOLE_PICTURE } from '../../core/paint/image-style.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { presentFrame } from '../../core/tree/playback.js';
import { boxStyles, maskStyles } from '../base/box-styles.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudWidget } from '../base/hud-widget.js';
import { SpriteSource } from '../image/sprite-source.js';

/** What is drawn more faintly than this takes no presses. */
const LEAST_ALPHA = 0.1;
const CLOSED: Mask = { rect: EMPTY_RECT, radius: 0 };

/** Where the picture hides a control, that control's box must not catch the game's presses. */
const pictureStyles = css`
  :host {
    --hud-shape: none;
    clip-path: var(--hud-shape) !important;
  }
`;

/**
 * Clips what is inside it, for drawing and for presses alike: to its box, to its `radius`, and to
 * a picture's alpha. `radius="50%"` makes a circle.
 *
 * @tag hud-mask-area
 */
export class HudMaskArea extends HudWidget {
  static override styleNames = ['mask-area'];
  static override styles: CSSResultGroup = [boxStyles, maskStyles, pictureStyles];

  /** A picture, as for `hud-image`, whose alpha is the mask. It is stretched over the box. */
  @hudProperty({ affects: 'style' }) src: string | undefined;

  readonly #picture = new SpriteSource(this, () => this[CORE].node.invalidate('style'));
  #sprite: Sprite | undefined;
  /** The sprite, or the frame that its animation has reached. */
  #frame: Sprite | undefined;

  constructor() {
    super();
    this[CORE].node.clipsChildren = true;
  }

  protected override restyled(): void {
    const core = this[CORE];
    const sprite = this.#picture.get(this.current('src'));
    const mask = (sprite ?? this.#picture.isLoading) ? this.#mask : undefined;
    core.box.isShaped = !!mask;
    if (sprite === this.#sprite && mask === core.node.mask) return;
    setAlphaMasker(drawAlphaMasked);
    core.node.mask = mask;
    this.#sprite = sprite;
    this.#showFrame(sprite);
    this.requestLayout();
  }

  protected override measure(): Size {
    return this.#sprite ?? EMPTY_RECT;
  }

  protected override paint(): void {
    const frame = this.#sprite && presentFrame(this[CORE].node, this.#sprite);
    if (frame !== this.#frame) this.#showFrame(frame);
  }

  protected override containsPoint(x: number, y: number): boolean {
    const frame = this.#frame;
    const { width, height } = this.size;
    if (!super.containsPoint(x, y)) return false;
    if (!frame) return !this[CORE].node.mask;
    return alphaAt(frame, (x / width) * frame.width, (y / height) * frame.height) >= LEAST_ALPHA;
  }

  #showFrame(frame: Sprite | undefined): void {
    this.#frame = frame;
    this[CORE].node.invalidate('transform');
  }

  /** Nothing shows until the picture has arrived. */
  readonly #mask = (): Mask => {
    if (!this.#frame) return CLOSED;
    const { box, look } = this[CORE].node;
    const style = {
      mode: 'stretch',
      slice: NO_EDGES,
      palette: undefined,
      sampling: look.sampling,
    } as const;
    const image = imageCommand(this.#frame, box, style, WHOLE_PICTURE, undefined);
    return { rect: box, radius: 0, shape: { kind: 'alpha', image } };
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-mask-area': HudMaskArea;
  }
}
