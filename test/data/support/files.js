function utf16(text, littleEndian) {
  const marked = `\ufeff${text}`;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), littleEndian);
  }
  return view;
}

/** The ways in which editors save text, each as a function from the text to a file's content. */
export const ENCODINGS = {
  'UTF-8': (text) => text,
  'UTF-8 with a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16 LE': (text) => utf16(text, true),
  'UTF-16 BE': (text) => utf16(text, false),
};

/** A URL from which the content can be fetched. */
export function fileUrl(content) {
  return URL.createObjectURL(new Blob([content]));
}
