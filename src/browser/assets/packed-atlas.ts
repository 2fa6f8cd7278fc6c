import { type AnimationData, atlasError, type FrameData } from '../../core/assets/atlas-data.js';
import type { Atlas } from '../../core/assets/atlas.js';
import { encloses, ORIGIN } from '../../core/geometry/rect.js';
import type { Sprite, Texture } from '../../core/paint/sprite.js';
import { drawnCanvas } from '../canvas/context-loss.js';

const EXTENSION = /\.(png|jpe?g|gif|webp|avif|svg|bmp|tga|tiff?|psd|ase(prite)?)$/i;

/** A frame that was turned or trimmed, put back as it was on a canvas of its own. */
function unpack({ area, isRotated, size, offset }: FrameData, page: Texture): Texture {
  const [width, height] = [Math.max(1, size.width), Math.max(1, size.height)];
  const source = drawnCanvas(width, height, (context) => {
    context.translate(offset.x, offset.y);
    if (isRotated) context.transform(0, -1, 1, 0, 0, area.width);
    context.rect(0, 0, area.width, area.height);
    context.clip();
    context.drawImage(page.source as CanvasImageSource, -area.x, -area.y, page.width, page.height);
  });
  return { source, width, height };
}

function makeSprite(data: FrameData, page: Texture, scale: number): Sprite {
  const { area, size, offset, borders } = data;
  const wanted = { ...size, x: area.x - offset.x, y: area.y - offset.y };
  const isIntact = !data.isRotated && encloses(area, wanted);
  return {
    width: size.width / scale,
    height: size.height / scale,
    texture: isIntact ? page : unpack(data, page),
    frame: isIntact ? wanted : { ...size, ...ORIGIN },
    slice: borders && {
      top: borders.top / scale,
      right: borders.right / scale,
      bottom: borders.bottom / scale,
      left: borders.left / scale,
    },
  };
}

/** The frames and the animations of a descriptor. Each is made when it is first asked for. */
export class PackedAtlas implements Atlas {
  readonly #sprites = new Map<string, () => Sprite>();
  /** Each name without its extension, to the first name that has it. */
  readonly #stems = new Map<string, string>();
  /** An animation may have the name of one of its own frames. */
  readonly #frames = new Map<string, () => Sprite>();

  get(name: string): Sprite | undefined {
    const key = this.#sprites.has(name) ? name : this.#stems.get(name.replace(EXTENSION, ''));
    return key === undefined ? undefined : this.#sprites.get(key)!();
  }

  keys(): Iterable<string> {
    return this.#stems.keys();
  }

  addFrame(frame: FrameData, page: Texture, scale: number): void {
    const { width, height } = page;
    if (!encloses({ ...ORIGIN, width, height }, frame.area)) {
      throw atlasError(`frame "${frame.name}"`, `it lies outside its image of ${width}×${height}.`);
    }
    this.#frames.set(
      frame.name,
      this.#add(frame.name, () => makeSprite(frame, page, scale)),
    );
  }

  /** Call after every frame has been added. */
  addAnimation({ name, steps, loops }: AnimationData): void {
    const missing = steps.find(({ frame }) => !this.#frames.has(frame));
    if (missing) throw atlasError(`animation "${name}"`, `there is no frame "${missing.frame}".`);
    if (steps.length === 0) return;
    this.#add(name, () => {
      const shown = steps.map(({ frame, duration }) => ({
        sprite: this.#frames.get(frame)!(),
        duration,
      }));
      const first = shown[0]!.sprite;
      return shown.length > 1 ? { ...first, animation: { steps: shown, loops } } : first;
    });
  }

  #add(name: string, make: () => Sprite): () => Sprite {
    let sprite: Sprite | undefined;
    const obtain = (): Sprite => (sprite ??= make());
    const stem = name.replace(EXTENSION, '');
    this.#sprites.set(name, obtain);
    if (!this.#stems.has(stem)) this.#stems.set(stem, name);
    return obtain;
  }
}
