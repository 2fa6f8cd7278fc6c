import { isJsonObject } from '../support.js';
import { decode } from './encoding.js';
import type { ServerLink } from './server-link.js';

export type SampleData = Record<string, object>;

/** Reads each store's data from JSON, or from the URL of a file of it. */
export async function readSampleData(given: string, server: ServerLink): Promise<SampleData> {
  const isJson = /^\s*[[{]/.test(given);
  const file = isJson ? undefined : await server.fetch(new URL(given, document.baseURI).href);
  const data: unknown = JSON.parse(file ? decode(file.bytes).text : given);
  if (isJsonObject(data) && Object.values(data).every(isJsonObject)) return data as SampleData;
  throw new Error('Give an object for each store, as in {"Settings": {"volume": 1}}.');
}
