import { quote } from '../errors.js';
import { type Edges, ORIGIN, type Rect, type Size } from '../geometry/rect.js';
import { isPlainObject } from '../support/basics.js';
import {
  type AnimationData,
  type AtlasData,
  atlasError,
  type FrameData,
  type PageData,
  readNumber,
  readOffset,
  readPixels,
  readScale,
} from './atlas-data.js';

type Fields = Record<string, unknown>;
type TimedFrame = FrameData & { readonly duration: number };

/** Aseprite's default, which also serves formats that give no times. */
const FRAME_MS = 100;
const MAX_STEPS = 100_000;
const DIRECTION = /^(forward|reverse|pingpong|pingpong_reverse)$/;

function fieldsOf(value: unknown, place: string): Fields {
  if (isPlainObject(value)) return value;
  throw atlasError(place, 'expected an object, in { }.');
}

/** Reads each item of what should be an array, if it is there. */
function readEach<Item>(
  value: unknown,
  place: string,
  read: (item: unknown, place: string) => Item,
): Item[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) throw atlasError(place, 'expected an array, in [ ].');
  return value.map((item, index) => read(item, `${place}[${index}]`));
}

function readName(value: unknown, place: string): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw atlasError(place, 'expected a name in quotes.');
}

function readSize(value: unknown, place: string): Size {
  const { w, h } = fieldsOf(value, place);
  return { width: readPixels(w, `${place}.w`), height: readPixels(h, `${place}.h`) };
}

function readRect(value: unknown, place: string): Rect {
  const { x, y } = fieldsOf(value, place);
  const corner = { x: readOffset(x, `${place}.x`), y: readOffset(y, `${place}.y`) };
  return { ...corner, ...readSize(value, place) };
}

/** The insets round the centre of a nine-slice. */
function readCenter(value: unknown, place: string, whole: Size): Edges | undefined {
  if (!value) return undefined;
  const { x, y, width, height } = readRect(value, place);
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const right = Math.max(0, whole.width - x - width);
  return { top, right, bottom: Math.max(0, whole.height - y - height), left };
}

function readBorders(value: unknown, place: string): Edges | undefined {
  if (!value) return undefined;
  const side = (name: string): number =>
    readNumber(fieldsOf(value, place)[name] ?? 0, `${place}.${name}`);
  return { top: side('top'), right: side('right'), bottom: side('bottom'), left: side('left') };
}

function readFrame(value: unknown, place: string, key?: string): TimedFrame {
  const fields = fieldsOf(value, place);
  const { sourceSize, spriteSourceSize, duration = FRAME_MS } = fields;
  // `frame` has the upright size, even of a picture that lies on its side.
  const packed = readRect(fields.frame, `${place}.frame`);
  const isRotated = fields.rotated === true;
  const size = sourceSize ? readSize(sourceSize, `${place}.sourceSize`) : packed;
  return {
    name: key ?? readName(fields.filename, `${place}.filename`),
    area: isRotated ? { ...packed, width: packed.height, height: packed.width } : packed,
    isRotated,
    size,
    offset: spriteSourceSize ? readRect(spriteSourceSize, `${place}.spriteSourceSize`) : ORIGIN,
    borders:
      readBorders(fields.borders, `${place}.borders`) ??
      readCenter(fields.scale9Borders, `${place}.scale9Borders`, size),
    duration: Math.max(1, readNumber(duration, `${place}.duration`, 0, 1e9)),
  };
}

function readFrames(value: unknown, place: string): TimedFrame[] {
  if (Array.isArray(value)) return readEach(value, place, readFrame);
  return Object.entries(fieldsOf(value, place)).map(([name, frame]) =>
    readFrame(frame, `${place}.${name}`, name),
  );
}

function readPage({ image, scale }: Fields, place: string, frames: FrameData[]): PageData {
  return {
    image: image ? readName(image, `${place}.image`) : undefined,
    scale: readScale(scale, `${place}.scale`),
    frames,
  };
}

function readIndex(value: unknown, place: string, frames: readonly unknown[]): number {
  return Math.floor(readNumber(value, place, 0, frames.length - 1));
}

/** An Aseprite slice: a part of one frame, as its first key has it. */
function readSlice(value: unknown, place: string, frames: readonly FrameData[]): FrameData[] {
  const { name, keys } = fieldsOf(value, place);
  const [key] = readEach(keys, `${place}.keys`, fieldsOf);
  if (!key) return [];
  const here = `${place}.keys[0]`;
  const frame = frames[readIndex(key.frame ?? 0, `${here}.frame`, frames)]!;
  const size = readRect(key.bounds, `${here}.bounds`);
  const offset = { x: frame.offset.x - size.x, y: frame.offset.y - size.y };
  const borders = readCenter(key.center, `${here}.center`, size);
  return [{ ...frame, name: readName(name, `${place}.name`), size, offset, borders }];
}

/** An Aseprite tag. Its `repeat` counts passes, and each way of a ping-pong is one. */
function readTag(value: unknown, place: string, frames: readonly TimedFrame[]): AnimationData {
  const fields = fieldsOf(value, place);
  const direction = readName(fields.direction ?? 'forward', `${place}.direction`)
    .trim()
    .toLowerCase();
  if (!DIRECTION.test(direction)) {
    throw atlasError(`${place}.direction`, `there is no direction ${quote(direction)}.`);
  }
  const from = readIndex(fields.from, `${place}.from`, frames);
  const to = Math.max(from, readIndex(fields.to, `${place}.to`, frames));
  const pass = frames.slice(from, to + 1).map(({ name, duration }) => ({ frame: name, duration }));
  if (direction.endsWith('reverse')) pass.reverse();
  const bounces = direction.startsWith('pingpong');
  const most = Math.floor(MAX_STEPS / pass.length);
  const repeat = readNumber(fields.repeat ?? 0, `${place}.repeat`, 0, most);
  const steps = [...pass];
  for (let count = 1; count < repeat; count++) {
    for (const step of bounces ? pass.reverse().slice(1) : pass) steps.push(step);
  }
  const back = bounces && !repeat ? pass.slice(1, -1).reverse() : [];
  const loops = !repeat && pass.length > 1;
  return { name: readName(fields.name, `${place}.name`), steps: [...steps, ...back], loops };
}

function readTags(value: unknown, frames: readonly TimedFrame[]): AnimationData[] {
  let count = 0;
  return readEach(value, 'meta.frameTags', (item, place) => {
    const tag = readTag(item, place, frames);
    count += tag.steps.length;
    if (count <= MAX_STEPS) return tag;
    throw atlasError(place, `the tags have over ${MAX_STEPS} steps. Remove some.`);
  });
}

/** TexturePacker's `animations`: lists of frames by name. */
function readSequences(value: unknown = {}): AnimationData[] {
  return Object.entries(fieldsOf(value, 'animations')).map(([name, list]) => {
    const frames = readEach(list, `animations.${name}`, readName);
    const steps = frames.map((frame) => ({ frame, duration: FRAME_MS }));
    return { name, steps, loops: steps.length > 1 };
  });
}

/** Reads the JSON of TexturePacker, as a hash, an array or in Phaser's form, and of Aseprite. */
export function readJsonAtlas(json: unknown): AtlasData {
  const root = fieldsOf(json, 'the atlas');
  const meta = fieldsOf(root.meta ?? {}, 'meta');
  const related = readEach(meta.related_multi_packs, 'meta.related_multi_packs', readName);
  const animations = readSequences(root.animations);
  if (root.textures) {
    const pages = readEach(root.textures, 'textures', (item, place) => {
      const page = fieldsOf(item, place);
      return readPage(page, place, readFrames(page.frames, `${place}.frames`));
    });
    return { pages, animations, related };
  }
  const frames = readFrames(root.frames, 'frames');
  const slices = readEach(meta.slices, 'meta.slices', (item, at) => readSlice(item, at, frames));
  return {
    pages: [readPage(meta, 'meta', [...frames, ...slices.flat()])],
    animations: [...animations, ...readTags(meta.frameTags, frames)],
    related,
  };
}
