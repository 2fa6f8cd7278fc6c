import type { HudError } from '../../core/errors.js';

/** An element's attributes, by their names in lower case. */
export function attributesOf({ attributes }: Element): Partial<Record<string, string>> {
  return Object.fromEntries([...attributes].map(({ name, value }) => [name.toLowerCase(), value]));
}

/** The root of a document. `toError` words the error for one that is not well formed. */
export function parseXml(text: string, toError: (problem: string) => HudError): Element {
  const xml = new DOMParser().parseFromString(text, 'application/xml');
  const mistake = xml.querySelector('parsererror');
  if (mistake) {
    // Firefox gives the page's address as the place, and then quotes the line.
    const reason = (mistake.querySelector('div') ?? mistake).textContent
      .replace(/\nLocation: .*\nLine Number (\d+), Column (\d+)[^]*/, ', on line $1 at column $2')
      .trim()
      .slice(0, 200);
    throw toError(`this is not XML (${reason}).`);
  }
  return xml.documentElement;
}
