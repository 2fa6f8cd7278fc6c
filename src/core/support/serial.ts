const serials = new WeakMap<object, number>();
let last = 0;

/** A number from 1 up that stands for an object in a cache's key, and does not keep it alive. */
export function serialOf(object: object): number {
  if (!serials.has(object)) serials.set(object, ++last);
  return serials.get(object)!;
}
