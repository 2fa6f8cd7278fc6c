/** How a file's text lies in its bytes. `bytes` is for one that is not sound Unicode. */
export const ENCODINGS = ['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be', 'bytes'] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type Bytes = Uint8Array<ArrayBuffer>;

/** In the encoding `bytes`, a byte that is not UTF-8 is the private character this far above it. */
const STAND_IN_BASE = 0x10fe00;
export const STAND_IN = /([\u{10fe80}-\u{10feff}])/u;

function decodeStrictly(bytes: Bytes, label: string, ignoreBOM = false): string | undefined {
  try {
    return new TextDecoder(label, { fatal: true, ignoreBOM }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeWithStandIns(bytes: Bytes): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const sequence =
    /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
  return binary.replace(sequence, ({ length }, at: number) => {
    const run = bytes.subarray(at, at + length);
    const character = decodeStrictly(run, 'utf-8', true);
    if (character && !STAND_IN.test(character)) return character;
    return String.fromCodePoint(...Array.from(run, (byte) => STAND_IN_BASE + byte));
  });
}

/** Reads what the runtime reads, but so that `encode` gives back the same bytes, whatever they are. */
export function decode(bytes: Bytes): { text: string; encoding: Encoding } {
  const utf16 = ({ '255,254': 'utf-16le', '254,255': 'utf-16be' } as const)[
    bytes.subarray(0, 2).join()
  ];
  const text = decodeStrictly(bytes, utf16 ?? 'utf-8');
  if (text === undefined) return { text: decodeWithStandIns(bytes), encoding: 'bytes' };
  const hasMark = bytes.subarray(0, 3).join() === '239,187,191';
  return { text, encoding: utf16 ?? (hasMark ? 'utf-8-bom' : 'utf-8') };
}

function encodeUtf16(text: string, isLittleEndian: boolean): Bytes {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++)
    view.setUint16(index * 2, text.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
}

export function encode(text: string, encoding: Encoding): Bytes {
  const encoder = new TextEncoder();
  if (encoding === 'utf-8') return encoder.encode(text);
  if (encoding === 'utf-8-bom') return encoder.encode(`\ufeff${text}`);
  if (encoding !== 'bytes') return encodeUtf16(`\ufeff${text}`, encoding === 'utf-16le');
  const bytes = text
    .split(STAND_IN)
    .flatMap((piece, index) =>
      index % 2 ? [piece.codePointAt(0)! - STAND_IN_BASE] : [...encoder.encode(piece)],
    );
  return Uint8Array.from(bytes);
}

export function areSame(a: Bytes | undefined, b: Bytes | undefined): boolean {
  return a?.length === b?.length && (a ?? []).every((byte, index) => byte === b![index]);
}
