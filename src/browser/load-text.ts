import { HudError } from '../core/errors.js';

const MAX_MEGABYTES = 32;

/** Fetches a file of up to 32 MB. A failure is a `HudError` that says what to do. */
export async function loadBytes(
  url: string,
  signal: AbortSignal,
  cache?: RequestCache,
): Promise<Uint8Array<ArrayBuffer>> {
  return (await loadFile(url, signal, cache)).bytes;
}

/** As `loadBytes`, with the URL that the file came from in the end, after any redirect. */
export async function loadFile(
  url: string,
  signal: AbortSignal,
  cache: RequestCache = 'default',
): Promise<{ bytes: Uint8Array<ArrayBuffer>; url: string }> {
  let problem: string;
  try {
    const response = await fetch(url, { signal, cache });
    if (response.ok) return { bytes: await readBody(response), url: response.url || url };
    problem = `the server answered ${response.status}. Check the path.`;
  } catch (thrown) {
    if (thrown instanceof HudError) throw thrown;
    const isLocal = location.protocol === 'file:' && !/^(https?|data):/i.test(url);
    problem = isLocal
      ? 'browsers do not let a page opened from a file read other files. Use a server.'
      : 'the request failed. Check the address, the network and that the server allows this origin.';
  }
  throw new HudError('load-failed', `it could not be loaded: ${problem}`);
}

/** Fetches a file's text, within the limit and with the errors of `loadBytes`. */
export async function loadText(url: string, signal: AbortSignal): Promise<string> {
  return decodeText(await loadBytes(url, signal));
}

/** UTF-8, or UTF-16 where a byte-order mark says so. If `fatal`, any other encoding is refused. */
export function decodeText(bytes: Uint8Array, fatal = false): string {
  const mark = bytes.subarray(0, 2).join();
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark];
  try {
    return new TextDecoder(encoding, { fatal }).decode(bytes);
  } catch {
    throw new HudError('invalid-value', 'its text is not Unicode. Save it as UTF-8.');
  }
}

/** Counts as it reads, because a reply may be compressed or declare no length. */
async function readBody({ body, headers }: Response): Promise<Uint8Array<ArrayBuffer>> {
  const declared = Number(headers.get('content-length')) || 0;
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    if (Math.max(declared, size) > MAX_MEGABYTES * 2 ** 20) {
      await reader.cancel();
      const message = `it is larger than ${MAX_MEGABYTES} MB. Check the path, or split the file.`;
      throw new HudError('limit-exceeded', message);
    }
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
