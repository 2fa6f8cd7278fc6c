// All that the runtime and `hudlit/vite` know of each other. The two meet under registered symbols,
// since a page may have its Hudlit from a classic script or from a bundle of dependencies.
import type { HudError } from '../../core/errors.js';

/** On `globalThis`: a `Patch`. */
export const PATCH: unique symbol = Symbol.for('hudlit.patch');
/** On an element that has a `src`: its `HotFile`. */
export const FILE: unique symbol = Symbol.for('hudlit.file');

/** Some markup, and the live element for each of its elements, in tree order. */
export interface Copy {
  readonly pattern: ParentNode;
  readonly elements: readonly Element[];
}

/** What a patch has the runtime do. */
export interface PatchTools {
  /** Call before putting an element directly inside the host. */
  claim(element: Element): void;
  /** Changes an attribute as markup does, which saved state tells from a change at run time. */
  write(element: Element, attribute: string, value: string | null): void;
}

/** Edits a copy into one of new markup, and returns its elements. */
export type Patch = (host: Element, old: Copy, pattern: ParentNode, tools: PatchTools) => Element[];

export interface MarkupFile {
  /** Inert, and with nothing in it that could run code. */
  readonly content: DocumentFragment;
  readonly mistakes: readonly HudError[];
  /** What its URLs are relative to, if it was fetched: where it was found, after any redirect. */
  readonly base?: string;
}

export interface HotFile {
  readonly url: string | undefined;
  /** The version that shows. */
  readonly file: MarkupFile | undefined;
  /** Reads the file again, and changes nothing. */
  reread(): Promise<MarkupFile>;
  /** All that is wrong in a version, including what its elements would report of their values. */
  check(file: MarkupFile): HudError[];
  replace(file: MarkupFile): void;
}
