import type { CanvasFace } from '../../../browser/fonts/bitmap-font.js';
import type { Matrix } from '../../../core/geometry/matrix.js';
import { isEmpty, type Size } from '../../../core/geometry/rect.js';
import type { DrawCommand, ImageCommand, TextCommand } from '../../../core/paint/commands.js';
import type { Clip } from '../../../core/paint/draw-item.js';
import type { Texture } from '../../../core/paint/sprite.js';
import { serialOf } from '../../../core/support/serial.js';
import { drawCommand, Pen, watchContext } from '../../../elements/addon-kit.js';
import type { AssetData, SentClip, SentCommand, SentImage, SentText } from '../protocol.js';
import type { Asset, AssetLedger } from './asset-ledger.js';
import type { FontCarrier } from './font-carrier.js';
import { placeStamp, planStamp } from './stamps.js';

/** Something in the form in which it is sent, and the assets that it names. */
export interface Encoded<Sent> {
  readonly sent: Sent;
  readonly assets: readonly Asset[];
  /** Whether it has stamps, which are right for only one scale. */
  readonly isStamped: boolean;
}

/** Of an image command, the plain data that a canvas draws by. */
function plainImage(image: ImageCommand, texture: number): SentImage {
  const { kind, ink, clip, frame, from, density, slice, tiles, palette, isSmooth } = image;
  return { kind, ink, clip, texture, frame, from, density, slice, tiles, palette, isSmooth };
}

function hasPicture(clip: Clip | undefined): clip is Clip {
  return !!clip && (clip.shape?.kind === 'alpha' || hasPicture(clip.outer));
}

/** Replaces what only the page can read, in commands and clips, with the ids of assets. */
export class CommandEncoder {
  /** The live textures that have been copied in this frame. */
  readonly #copied = new Set<Texture>();
  readonly #looks = new WeakMap<DrawCommand, string>();
  #scratch: OffscreenCanvasRenderingContext2D | undefined;
  /** What the encoding that is under way has come across. */
  #assets: Asset[] = [];
  #isStamped = false;

  constructor(
    private readonly ledger: AssetLedger,
    private readonly fonts: FontCarrier,
  ) {}

  startFrame(): void {
    this.#copied.clear();
  }

  commands(commands: readonly DrawCommand[], matrix: Matrix): Encoded<SentCommand[]> {
    const sent: SentCommand[] = [];
    for (const command of commands) {
      if (command.kind === 'text') sent.push(this.#text(command, matrix));
      else if (command.kind !== 'image') sent.push(command);
      // A canvas may have been emptied, or a bitmap closed, since the command was made.
      else if (!isEmpty(command.texture)) sent.push(this.#image(command, matrix));
    }
    return this.#finish(sent);
  }

  clip(clip: Clip): Encoded<SentClip> {
    return this.#finish(this.#chain(clip)!);
  }

  #finish<Sent>(sent: Sent): Encoded<Sent> {
    const encoded = { sent, assets: this.#assets, isStamped: this.#isStamped };
    this.#assets = [];
    this.#isStamped = false;
    return encoded;
  }

  #chain(clip: Clip | undefined): SentClip | undefined {
    if (!hasPicture(clip)) return clip;
    const { shape, matrix } = clip;
    const outer = this.#chain(clip.outer);
    if (shape?.kind !== 'alpha') return { ...clip, shape, outer };
    const image = isEmpty(shape.image.texture) ? undefined : this.#image(shape.image, matrix);
    return { ...clip, shape: image && { kind: 'alpha', image }, outer };
  }

  #use(asset: Asset): number {
    this.#assets.push(asset);
    return asset.id;
  }

  #text(text: TextCommand, matrix: Matrix): SentText | SentImage {
    const carried = this.fonts.carry(text.font);
    if (!carried) return this.#stamp(text, matrix);
    const { font, webFonts } = carried;
    for (const webFont of webFonts) this.#use(this.ledger.obtain(webFont.family, () => webFont));
    const { bitmap } = text.font;
    if (!bitmap) return webFonts.length > 0 ? { ...text, font } : text;
    const { face } = bitmap as CanvasFace;
    const asset = this.ledger.obtain(face, () => ({ kind: 'bitmap-font', face }));
    return { ...text, font, face: this.#use(asset) };
  }

  #image(image: ImageCommand, matrix: Matrix): SentImage {
    const { texture } = image;
    if (texture.isVector) return this.#stamp(image, matrix);
    const { source, width, height, isLive = false } = texture;
    const copy = (): AssetData =>
      this.#picture(texture, isLive, (context) =>
        context.drawImage(source as CanvasImageSource, 0, 0, width, height),
      );
    const isDue = isLive && !this.#copied.has(texture);
    if (isDue) this.#copied.add(texture);
    const asset = isDue ? this.ledger.renew(texture, copy) : this.ledger.obtain(texture, copy);
    return plainImage(image, this.#use(asset));
  }

  #stamp(command: TextCommand | ImageCommand, matrix: Matrix): SentImage {
    const stamp = planStamp(command, matrix);
    const edition = command.kind === 'text' ? this.fonts.edition : 0;
    const key = `${stamp.width} ${stamp.height} ${stamp.matrix.a} ${edition} ${this.#lookOf(command)}`;
    const asset = this.ledger.obtain(key, () =>
      this.#picture(stamp, false, (context) =>
        drawCommand(new Pen(context), command, stamp.matrix),
      ),
    );
    this.#isStamped = true;
    return placeStamp(command, stamp, this.#use(asset));
  }

  /** A text that is the same for commands that look alike, wherever they lie. */
  #lookOf(command: TextCommand | ImageCommand): string {
    let look = this.#looks.get(command);
    if (look === undefined) {
      const own =
        command.kind === 'image'
          ? plainImage(command, serialOf(command.texture))
          : {
              ...command,
              x: 0,
              y: 0,
              font: [command.font.css, command.font.bitmap && serialOf(command.font.bitmap)],
            };
      look = JSON.stringify({ ...own, ink: 0, clip: 0 });
      this.#looks.set(command, look);
    }
    return look;
  }

  /** Unlike `createImageBitmap`, this is done at once, so the picture goes with its frame. */
  #picture(
    { width, height }: Size,
    isLive: boolean,
    draw: (context: OffscreenCanvasRenderingContext2D) => void,
  ): AssetData {
    const kept = (this.#scratch ??= watchContext(new OffscreenCanvas(1, 1)).getContext('2d')!);
    // A lost context gives no bitmap. When it is back, the stage starts this renderer afresh.
    const isLost = (kept as Partial<typeof kept>).isContextLost?.();
    const context = isLost ? new OffscreenCanvas(1, 1).getContext('2d')! : kept;
    const { canvas } = context;
    // Setting a size also resets the context.
    canvas.width = width;
    canvas.height = height;
    draw(context);
    return { kind: 'picture', bitmap: canvas.transferToImageBitmap(), isLive };
  }
}
