// What the plugin uses of Node. Node's own types would put its globals in all of the browser's code.

declare module 'node:crypto' {
  export function createHash(algorithm: string): {
    update(bytes: Uint8Array): { digest(encoding: 'hex'): string };
  };
  export function randomUUID(): string;
}

declare module 'node:fs' {
  export interface Entry {
    isDirectory(): boolean;
    isFile(): boolean;
    isSymbolicLink(): boolean;
  }
  export interface Stats extends Entry {
    readonly mode: number;
    readonly size: number;
  }
  export function chmodSync(path: string, mode: number): void;
  export function existsSync(path: string): boolean;
  export function lstatSync(path: string, options: { throwIfNoEntry: false }): Stats | undefined;
  export function mkdirSync(path: string, options: { recursive: true }): void;
  export function readFileSync(path: string): Uint8Array;
  export const realpathSync: { native(path: string): string };
  export function renameSync(from: string, to: string): void;
  export function rmSync(path: string, options: { force: true }): void;
  export function writeFileSync(
    path: string,
    bytes: Uint8Array,
    options: { flag: 'wx'; flush: true },
  ): void;
}

declare module 'node:fs/promises' {
  import type { Entry, Stats } from 'node:fs';

  export function readdir(
    path: string,
    options: { withFileTypes: true },
  ): Promise<(Entry & { name: string })[]>;
  export function readFile(path: string): Promise<Uint8Array>;
  export function stat(path: string): Promise<Stats>;
}
