const madeGuids = new WeakMap<object, string>();

/** A version 4 UUID. `crypto.randomUUID` is missing from pages that are not served securely. */
function makeGuid(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = 0x40 | (bytes[6]! & 0x0f);
  bytes[8] = 0x80 | (bytes[8]! & 0x3f);
  const digits = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** The guid that reading has made for a widget, if any. It lasts only as long as the element. */
export function madeGuid(widget: object): string | undefined {
  return madeGuids.get(widget);
}

/** What a widget's `guid` reads as: the one that was written, else one made for it. */
export function readGuid(written: unknown, widget: unknown): unknown {
  if (written) return written;
  const guid = madeGuid(widget as object) ?? makeGuid();
  madeGuids.set(widget as object, guid);
  return guid;
}
