import { whenLoaded } from '../../browser/assets/load-image.js';
import { loadPicture } from '../../browser/assets/load-picture.js';
import { isPictureSource, type PictureSource, spriteOf } from '../../browser/assets/sprite-of.js';
import { locatePicture } from '../../core/assets/atlas.js';
import { expected, inContext, quote } from '../../core/errors.js';
import type { Sprite } from '../../core/paint/sprite.js';
import type { Skin } from '../../core/skin/skin.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import { trackLoad } from '../base/loads.js';
import { retryWhenOnline } from '../base/retries.js';

interface Request {
  readonly src: unknown;
  readonly skin: Skin;
  sprite?: Sprite;
  error?: Error;
  /** Lets `settled` stop waiting for it. */
  abandon?: (value?: unknown) => void;
}

/**
 * Gets one picture for a widget. `stage.settled` waits for it, and a failure is the widget's
 * `hud-error`.
 *
 * ```js
 * #icon = new SpriteSource(this);
 * paint(painter) {
 *   const sprite = this.#icon.get(this.src);
 *   if (sprite) painter.sprite(sprite, painter.bounds);
 * }
 * ```
 */
export class SpriteSource {
  #request: Request | undefined;

  /** `onChange` hears that the picture has arrived, gone or been replaced. By default it lays out. */
  constructor(
    private readonly widget: HudWidget,
    private readonly onChange = (): void => widget.requestLayout(),
  ) {}

  /** @internal Whether the picture that was last asked for is on its way. */
  get isLoading(): boolean {
    const request = this.#request;
    return !!request?.src && !request.sprite && !request.error;
  }

  /**
   * The sprite for a URL, `sheet.json#frame`, a frame of the skin (`ui#frame` or `frame`), or an
   * image, a canvas or a video. It is absent while it loads. Asking again costs nothing.
   */
  get(src: string | PictureSource | null | undefined): Sprite | undefined {
    try {
      return this.getOrThrow(src);
    } catch (thrown) {
      this.widget[CORE].report(inContext(`the picture ${quote(src)}`, thrown));
      return undefined;
    }
  }

  /** @internal As `get`, but the caller reports a failure. */
  getOrThrow(src: string | PictureSource | null | undefined): Sprite | undefined {
    const core = this.widget[CORE];
    const { skin } = core;
    const previous = this.#request;
    if (!previous || previous.src !== src || previous.skin !== skin) {
      previous?.abandon?.();
      const request: Request = (this.#request = { src, skin });
      // A name may mean something else once the skin has arrived.
      if (src && core.isPresent && !skin.isPending) this.#start(request);
      else if (src) this.#request = undefined;
      if (request.sprite !== previous?.sprite) this.onChange();
    }
    if (this.#request?.error) throw this.#request.error;
    return this.#request?.sprite;
  }

  #start(request: Request): void {
    const fail = (thrown: unknown): void => {
      request.error = thrown as Error;
    };
    try {
      const found = this.#find(request);
      if (!(found instanceof Promise)) {
        request.sprite = found;
        return;
      }
      const arrival = found.then((sprite) => (request.sprite = sprite), fail);
      const announce = (): void => {
        if (this.#request !== request) return;
        if (request.error) retryWhenOnline(this, () => this.#retry());
        this.widget[CORE].attempt('onChange', this.onChange);
      };
      const abandoned = new Promise((resolve) => (request.abandon = resolve));
      trackLoad(this.widget, Promise.race([arrival.then(announce), abandoned]));
    } catch (thrown) {
      fail(thrown);
    }
  }

  #retry(): void {
    const request = this.#request;
    if (!request?.error) return;
    delete request.error;
    this.#start(request);
    this.widget[CORE].attempt('onChange', this.onChange);
  }

  #find({ src, skin }: Request): Sprite | Promise<Sprite> {
    if (typeof src === 'string') {
      const found = locatePicture(src.trim(), skin.atlases);
      return 'url' in found ? loadPicture(found, this.widget.baseURI) : found;
    }
    if (!isPictureSource(src)) throw expected('a URL, a frame, an image, a canvas or a video');
    if (!(src instanceof HTMLImageElement)) return spriteOf(src, !(src instanceof ImageBitmap));
    return src.complete && src.naturalWidth > 0 ? spriteOf(src) : whenLoaded(src);
  }
}
