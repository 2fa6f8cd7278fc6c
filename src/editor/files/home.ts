import type { Bytes } from './encoding.js';

export type FileKind = 'scene' | 'skin';

/** A place that a file can be read from and saved to. */
export interface Home {
  readonly name: string;
  /** Where a page finds it, if one can. */
  readonly url?: string;
  /** Nothing, if there is no such file. */
  read(): Promise<Bytes | undefined>;
  /** Writes only if the file holds `expected`, or is missing as expected. Returns whether it did. */
  write(bytes: Bytes, expected: Bytes | undefined): Promise<boolean>;
}

/** As much as the runtime loads. */
const MAX_MEGABYTES = 32;

export async function bytesOf(blob: Blob): Promise<Bytes> {
  if (blob.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MAX_MEGABYTES} MB.`);
  return new Uint8Array(await blob.arrayBuffer());
}

export function kindOfName(name: string): FileKind {
  return /\.jsonc?$/i.test(name) ? 'skin' : 'scene';
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
