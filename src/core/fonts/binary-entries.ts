import { type Entry, fontError } from './descriptor.js';

type NumberType = 'Uint8' | 'Int16' | 'Uint16' | 'Uint32';

interface Layout {
  readonly tag: string;
  /** The length of a record. A block holds one, unless it `repeats`. */
  readonly length: number;
  readonly repeats?: boolean;
  readonly fields: Readonly<Record<string, readonly [offset: number, type: NumberType]>>;
}

const VERSION = 3;
const FILE_HEADER = 4;
const BLOCK_HEADER = 5;
const PAGES_BLOCK = 3;

/** By the type of the block. */
const LAYOUTS: Partial<Record<number, Layout>> = {
  1: { tag: 'info', length: 14, fields: { size: [0, 'Int16'] } },
  2: {
    tag: 'common',
    length: 15,
    // `packed` is the only flag in its byte, and writers disagree on which end bit 7 is at.
    fields: { lineheight: [0, 'Uint16'], base: [2, 'Uint16'], packed: [10, 'Uint8'] },
  },
  4: {
    tag: 'char',
    length: 20,
    repeats: true,
    fields: {
      id: [0, 'Uint32'],
      x: [4, 'Uint16'],
      y: [6, 'Uint16'],
      width: [8, 'Uint16'],
      height: [10, 'Uint16'],
      xoffset: [12, 'Int16'],
      yoffset: [14, 'Int16'],
      xadvance: [16, 'Int16'],
      page: [18, 'Uint8'],
      chnl: [19, 'Uint8'],
    },
  },
  5: {
    tag: 'kerning',
    length: 10,
    repeats: true,
    fields: { first: [0, 'Uint32'], second: [4, 'Uint32'], amount: [8, 'Int16'] },
  },
};

function readRecord(view: DataView, start: number, { tag, fields }: Layout): Entry {
  const values: Record<string, number> = {};
  for (const [name, [offset, type]] of Object.entries(fields)) {
    values[name] = view[`get${type}`](start + offset, true);
  }
  return { tag, fields: values, place: () => `byte ${start}` };
}

/** Reads BMFont's binary form, which starts with `BMF`. `decode` makes text of the pages' names. */
export function* binaryEntries(
  bytes: Uint8Array,
  decode: (bytes: Uint8Array) => string,
): Iterable<Entry> {
  if (bytes[3] !== VERSION) throw fontError('byte 3', `only version ${VERSION} can be read.`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = FILE_HEADER;
  while (end < bytes.length) {
    const place = `byte ${end}`;
    const type = bytes[end]!;
    const start = end + BLOCK_HEADER;
    end = start > bytes.length ? start : start + view.getUint32(end + 1, true);
    if (end > bytes.length) throw fontError(place, 'the file ends inside this block.');

    if (type === PAGES_BLOCK) {
      for (const [file] of decode(bytes.subarray(start, end)).matchAll(/[^\0]+/g)) {
        yield { tag: 'page', fields: { file }, place: () => place };
      }
      continue;
    }
    const layout = LAYOUTS[type];
    if (!layout) throw fontError(place, `there is no block of type ${type}.`);
    const last = layout.repeats ? end - 1 : start;
    for (let at = start; at <= last; at += layout.length) {
      if (at + layout.length > end) throw fontError(`byte ${at}`, 'this record is cut short.');
      yield readRecord(view, at, layout);
    }
  }
}
