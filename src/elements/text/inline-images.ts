import { HudError } from '../../core/errors.js';
import type { Sprite } from '../../core/paint/sprite.js';
import { trackLoad } from '../base/loads.js';

interface ImageFile {
  sprite?: Sprite | undefined;
  hasFailed?: boolean;
}

/** The whole of an image, a canvas or a bitmap, one unit to a pixel; else `undefined`. */
export function spriteOf(source: unknown): Sprite | undefined {
  const isImage = source instanceof HTMLImageElement;
  if (!isImage && !(source instanceof HTMLCanvasElement) && !(source instanceof ImageBitmap)) {
    return undefined;
  }
  const width = isImage ? source.naturalWidth : source.width;
  const height = isImage ? source.naturalHeight : source.height;
  if (width === 0) return undefined;
  return {
    width,
    height,
    texture: { source, width, height },
    frame: { x: 0, y: 0, width, height },
  };
}

/** The images in one widget's text. It calls `onLoaded` when one has loaded or failed. */
export class InlineImages {
  #files = new Map<string, ImageFile>();
  #previousFiles = new Map<string, ImageFile>();
  readonly #awaited = new WeakSet<HTMLImageElement>();

  constructor(
    private readonly element: Element,
    private readonly onLoaded: () => void,
  ) {}

  /** Call before each reading of the text. Files that the last reading did not name are dropped. */
  startReading(): void {
    this.#previousFiles = this.#files;
    this.#files = new Map();
  }

  /** The image at a URL; absent while it loads. Throws if it could not be loaded. */
  find(url: string): Sprite | undefined {
    const file = this.#files.get(url) ?? this.#previousFiles.get(url) ?? this.#load(url);
    this.#files.set(url, file);
    if (!file.hasFailed) return file.sprite;
    const remedy = 'Check the path, and use a server that allows this origin.';
    throw new HudError('load-failed', `the image could not be loaded. ${remedy}`);
  }

  /** Waits for an image that is still loading. */
  follow(image: HTMLImageElement, onSettled?: () => void): void {
    if (this.#awaited.has(image)) return;
    this.#awaited.add(image);
    const settle = (): void => {
      this.#awaited.delete(image);
      onSettled?.();
      this.onLoaded();
    };
    trackLoad(this.element, image.decode().then(settle, settle));
  }

  #load(src: string): ImageFile {
    // Without CORS, an image from another origin would make the whole canvas unreadable.
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
    const file: ImageFile = { sprite: image.complete ? spriteOf(image) : undefined };
    if (file.sprite) return file;
    this.follow(image, () => {
      file.sprite = spriteOf(image);
      file.hasFailed = !file.sprite;
    });
    return file;
  }
}
