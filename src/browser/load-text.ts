import { HudError } from '../core/errors.js';

/** Fetches a file's text. A failure is a `HudError` that names the file and what to do. */
export async function loadText(url: string, signal: AbortSignal): Promise<string> {
  let problem: string;
  try {
    const response = await fetch(url, { signal });
    if (response.ok) return await response.text();
    problem = `the server answered ${response.status}. Check the path.`;
  } catch {
    const isLocal = location.protocol === 'file:' && !/^(https?|data):/i.test(url);
    problem = isLocal
      ? 'browsers do not let a page opened from a file read other files. Use a server.'
      : 'the request failed. Check the address, the network and that the server allows this origin.';
  }
  throw new HudError('load-failed', `it could not be loaded: ${problem}`);
}
