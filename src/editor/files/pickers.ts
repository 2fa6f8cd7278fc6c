import { areSame, type Bytes } from './encoding.js';
import { bytesOf, type Home } from './home.js';

/** The File System Access API, which only some browsers have. */
interface Pickers {
  showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

export interface PickedFile {
  readonly name: string;
  readonly bytes: Bytes;
  /** Only where the browser lets a page write back. */
  readonly home?: Home;
}

const ACCEPT = { 'text/html': ['.html', '.htm'], 'application/json': ['.json', '.jsonc'] };

function isNamed(thrown: unknown, name: string): boolean {
  return thrown instanceof DOMException && thrown.name === name;
}

function homeOf(handle: FileSystemFileHandle): Home {
  async function read(): Promise<Bytes | undefined> {
    try {
      return await bytesOf(await handle.getFile());
    } catch (thrown) {
      if (isNamed(thrown, 'NotFoundError')) return undefined;
      throw thrown;
    }
  }
  async function write(bytes: Bytes, expected: Bytes | undefined): Promise<boolean> {
    if (!areSame(await read(), expected)) return false;
    // The browser writes to a copy, which takes the file's place when it is closed.
    const stream = await handle.createWritable();
    await stream.write(bytes);
    await stream.close();
    return true;
  }
  return { name: handle.name, read, write };
}

/** A browser may have no picker, or refuse it to a frame or to a call that no gesture led to. */
async function pick<Picked>(
  picking: Promise<Picked> | undefined,
): Promise<Picked | 'cancelled' | 'unavailable'> {
  try {
    return (await picking) ?? 'unavailable';
  } catch (thrown) {
    return isNamed(thrown, 'AbortError') ? 'cancelled' : 'unavailable';
  }
}

function pickWithInput(): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = Object.values(ACCEPT).flat().join();
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel'])
      input.addEventListener(type, () => resolve(input.files?.[0]));
    input.click();
  });
}

export async function pickToOpen(): Promise<PickedFile | undefined> {
  const types = [{ description: 'Scenes and skins', accept: ACCEPT }];
  const handles = await pick((window as Pickers).showOpenFilePicker?.({ types }));
  if (handles === 'cancelled') return undefined;
  const handle = handles === 'unavailable' ? undefined : handles[0];
  const file = await (handle?.getFile() ?? pickWithInput());
  if (!file) return undefined;
  return { name: file.name, bytes: await bytesOf(file), ...(handle && { home: homeOf(handle) }) };
}

export async function pickToSave(name: string): Promise<Home | 'cancelled' | 'unavailable'> {
  const handle = await pick((window as Pickers).showSaveFilePicker?.({ suggestedName: name }));
  return typeof handle === 'string' ? handle : homeOf(handle);
}

/** The browser may still be reading the last one. */
let lastDownload = '';

export function download(name: string, bytes: Bytes): void {
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: lastDownload, download: name }).click();
}
