import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { type FileKind, kindOf, kindOfName } from './file-kind.js';
import { Refusal } from './refusal.js';

/** As much as the runtime loads. */
export const MAX_BYTES = 32 * 2 ** 20;
const MAX_FOLDERS = 5000;

export interface ListedFile {
  readonly path: string;
  readonly kind: FileKind;
}

/** Windows takes a backslash or a colon as part of a path, and drops a last dot or space. */
function isPlainName(name: string): boolean {
  return name !== '' && !/^\.|^node_modules$|[\\:\p{Cc}]|[. ]$/iu.test(name);
}

function versionOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && createHash('sha256').update(bytes).digest('hex');
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function notEditable(path: string): Refusal {
  return new Refusal(403, `${path} is neither a scene nor a skin, so the editor leaves it alone.`);
}

/** The scenes and skins under a folder, by their paths from it. It touches no other file. */
export class ProjectFiles {
  readonly #root: string;

  constructor(
    root: string,
    /** The folder of the build, whose files are only copies. */
    private readonly outDir: string,
  ) {
    this.#root = fs.realpathSync.native(root);
  }

  async list(): Promise<ListedFile[]> {
    const files: ListedFile[] = [];
    const folders = [''];
    for (const folder of folders) {
      const reading = readdir(`${this.#root}/${folder}`, { withFileTypes: true });
      // One that cannot be read, or has just gone, must not hide the others.
      for (const entry of await reading.catch(() => [])) {
        const path = folder + entry.name;
        if (!isPlainName(entry.name) || path === this.outDir) continue;
        if (entry.isDirectory() && folders.length < MAX_FOLDERS) folders.push(`${path}/`);
        const kind = entry.isFile() && (await this.#kindAt(path).catch(() => undefined));
        if (kind) files.push({ path, kind });
      }
    }
    return files;
  }

  /** Its bytes, or nothing if there is no such file. */
  read(path: string): Uint8Array | undefined {
    const file = this.#locate(path);
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const bytes = stats.isFile() && stats.size <= MAX_BYTES ? fs.readFileSync(file) : undefined;
    if (!bytes || !kindOf(nameOf(path), bytes)) throw notEditable(path);
    return bytes;
  }

  /**
   * Replaces a file whose SHA-256 is `version`, or makes one if there is no version. Nothing here
   * waits, so no other request comes between the comparison and the renaming.
   */
  write(path: string, bytes: Uint8Array, version: string | undefined): void {
    const file = this.#locate(path);
    const checkVersion = (): void => {
      if (versionOf(this.read(path)) === version) return;
      throw new Refusal(412, `${path} ${version ? 'has changed on disk' : 'exists already'}.`);
    };
    checkVersion();
    if (versionOf(bytes) === version) return;
    if (!kindOf(nameOf(path), bytes))
      throw new Refusal(403, `This text is no ${kindOfName(nameOf(path))!}. See Problems.`);
    const mode = fs.lstatSync(file, { throwIfNoEntry: false })?.mode;
    if (mode !== undefined && !(mode & 0o200)) throw new Refusal(403, `${path} is read-only.`);

    const folder = file.slice(0, file.lastIndexOf('/'));
    const temporary = `${folder}/.hudlit-${randomUUID()}.tmp`;
    fs.mkdirSync(folder, { recursive: true });
    try {
      fs.writeFileSync(temporary, bytes, { flag: 'wx', flush: true });
      if (mode !== undefined) fs.chmodSync(temporary, mode);
      // Another program may have saved it while the disk was busy.
      checkVersion();
      fs.renameSync(temporary, file);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  }

  async #kindAt(path: string): Promise<FileKind | undefined> {
    const file = `${this.#root}/${path}`;
    if (!kindOfName(nameOf(path)) || (await stat(file)).size > MAX_BYTES) return undefined;
    return kindOf(nameOf(path), await readFile(file));
  }

  #locate(path: string): string {
    const names = path.split('/');
    const outside = new Refusal(
      403,
      `${path} is not a path inside the project. Links, node_modules and names that start with a dot are left alone.`,
    );
    if (!names.every(isPlainName)) throw outside;
    if (!kindOfName(nameOf(path))) throw notEditable(path);
    let file = this.#root;
    for (const name of names) {
      file += `/${name}`;
      const stats = fs.lstatSync(file, { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) throw outside;
      // Windows has short names, such as GIT~1 for .git.
      if (stats && !isPlainName(fs.realpathSync.native(file).split(/[\\/]/).pop()!)) throw outside;
    }
    return file;
  }
}
