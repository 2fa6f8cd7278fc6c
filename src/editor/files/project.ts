import type { Bytes } from './encoding.js';
import { bytesOf, type FileKind, type Home } from './home.js';

/** The header, and the name of the `<meta>`, by which `hudlit/vite` says where its files are. */
export const FILES_POINTER = 'hudlit-files';

export interface ProjectFile {
  readonly path: string;
  readonly kind: FileKind;
}

async function request(url: URL, init?: RequestInit, tolerated?: number): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Error('The development server does not answer.');
  });
  if (!response.ok && response.status !== tolerated) throw new Error(await response.text());
  return response;
}

async function versionOf(bytes: Bytes): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A path as one would type it, however its URL was escaped. */
export function plainPath(url: string | URL): string {
  const { pathname } = new URL(url);
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}

/** The scenes and skins that a `hudlit/vite` server has. */
export class Project {
  private constructor(
    private readonly route: URL,
    private readonly publicDir: string,
    readonly files: readonly ProjectFile[],
  ) {}

  /** Asks the server what it has now. Throws if it refuses. */
  static async read(pointer: string): Promise<Project> {
    const route = new URL(new URL(pointer, location.href).pathname, location.origin);
    const listing: unknown = await (await request(route)).json();
    const { publicDir, files } = listing as { publicDir: string; files: ProjectFile[] };
    const inOrder = files.toSorted((a, b) => a.path.localeCompare(b.path));
    return new Project(route, publicDir, inOrder);
  }

  /** The file that the server gives for a URL. One in `public` hides one of the same path. */
  find(url: string): Home | undefined {
    if (new URL(url).origin !== this.route.origin) return undefined;
    const paths = this.files
      .map(({ path }) => path)
      .filter((path) => plainPath(this.#urlOf(path)) === plainPath(url));
    const path = paths.find((each) => this.#isPublic(each)) ?? paths[0];
    return path === undefined ? undefined : this.at(path);
  }

  at(path: string): Home {
    const address = new URL(`?${new URLSearchParams({ path }).toString()}`, this.route);
    return {
      name: path,
      url: this.#urlOf(path).href,
      async read() {
        const response = await request(address, {}, 404);
        return response.ok ? bytesOf(await response.blob()) : undefined;
      },
      async write(body, expected) {
        const headers: Record<string, string> = expected
          ? { 'If-Match': `"${await versionOf(expected)}"` }
          : { 'If-None-Match': '*' };
        return (await request(address, { method: 'PUT', headers, body }, 412)).ok;
      },
    };
  }

  #isPublic(path: string): boolean {
    return path.startsWith(`${this.publicDir}/`);
  }

  #urlOf(path: string): URL {
    const served = this.#isPublic(path) ? path.slice(this.publicDir.length + 1) : path;
    return new URL(`../${served.split('/').map(encodeURIComponent).join('/')}`, this.route);
  }
}
