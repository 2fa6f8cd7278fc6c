import type { Bytes } from './encoding.js';
import { bytesOf, type Home, messageOf } from './home.js';
import { FILES_POINTER, Project } from './project.js';

export interface Fetched {
  readonly url: string;
  readonly bytes: Bytes;
  /** If it is one of the project's files. */
  readonly home?: Home | undefined;
}

/** Finds the `hudlit/vite` server, without a request that any other server would have to refuse. */
export class ServerLink {
  /** Why the server, though it is there, gave no files when it was last asked. */
  refusal: string | undefined;
  #pointer: string | undefined;

  /** The project's files as they are now. */
  async project(): Promise<Project | undefined> {
    this.#pointer ??= document.querySelector<HTMLMetaElement>(
      `meta[name=${FILES_POINTER}]`,
    )?.content;
    this.refusal = undefined;
    if (!this.#pointer) return undefined;
    return Project.read(this.#pointer).catch((thrown: unknown) => {
      this.refusal = messageOf(thrown);
      return undefined;
    });
  }

  async fetch(url: string): Promise<Fetched> {
    // Vite may add to the HTML that it serves, so a project's file is read from the disk.
    const home = (await this.project())?.find(url);
    const onDisk = await home?.read();
    if (onDisk) return { url: home!.url!, bytes: onDisk, home };

    const response = await fetch(url, { cache: 'no-cache' }).catch(() => {
      throw new Error(
        location.protocol === 'file:'
          ? 'A page that was opened from a file may read no other. Use a server, or File > Open.'
          : 'The request failed. Check the address and the network.',
      );
    });
    if (!response.ok) throw new Error(`The server answered ${response.status}. Check the path.`);
    const pointer = response.type === 'basic' && response.headers.get(FILES_POINTER);
    if (pointer && !this.#pointer) {
      this.#pointer = pointer;
      return this.fetch(url);
    }
    return { url: response.url || url, bytes: await bytesOf(await response.blob()) };
  }
}
