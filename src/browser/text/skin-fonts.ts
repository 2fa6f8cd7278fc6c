/** The file of each web font that a skin has loaded. A `FontFace` does not tell, and a worker needs it. */
export const skinFontBytes = new WeakMap<FontFace, Uint8Array<ArrayBuffer>>();
