import type { FileKind } from './home.js';

/** What was open in this tab, which a reload opens again. */
export interface LastOpen {
  /** What the page had asked for. If it now asks for another file, that one opens. */
  readonly asked: string | undefined;
  readonly address: string | undefined;
  /** The key of its unsaved work. */
  readonly key: string | undefined;
}

/** Tells this page's own notes from those of the page before the reload. */
const THIS_PAGE = Math.random();

function keyOf(kind: FileKind): string {
  return `hudlit:editor:open:${kind}:${location.pathname}${location.search}`;
}

// Losing a note loses no work, which is all in the Open list. So a failure here is passed over.

export function noteOpen(kind: FileKind, open: LastOpen): void {
  try {
    sessionStorage.setItem(keyOf(kind), JSON.stringify({ ...open, page: THIS_PAGE }));
  } catch {
    return;
  }
}

export function lastOpen(kind: FileKind): LastOpen | undefined {
  try {
    const note = JSON.parse(sessionStorage.getItem(keyOf(kind))!) as LastOpen & { page: number };
    return note.page === THIS_PAGE ? undefined : note;
  } catch {
    return undefined;
  }
}
