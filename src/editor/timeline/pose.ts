import type { AttributeChanges } from '../document/attribute-edits.js';
import type { NodeKey } from '../document/scene-tree.js';
import { TextFile } from '../document/text-file.js';
import type { Writes } from '../session/session.js';

/** JSON has no `undefined`. */
type Stored = [NodeKey, [name: string, value: string | null][]][];

/** Where both have an attribute of one element, the later wins. */
export function mergeWrites(...layers: Writes[]): Writes {
  const merged = new Map<NodeKey, AttributeChanges>();
  for (const [key, changes] of layers.flatMap((layer) => [...layer]))
    merged.set(key, { ...merged.get(key), ...changes });
  return merged;
}

/** What the user has posed, and no key holds yet. It is kept as text, so that history can hold it. */
export class Pose extends TextFile {
  constructor() {
    super(undefined, '[]');
  }

  get writes(): Writes {
    return new Map(
      (JSON.parse(this.text) as Stored).map(([key, changes]) => [
        key,
        Object.fromEntries(changes.map(([name, value]) => [name, value ?? undefined])),
      ]),
    );
  }

  set writes(writes: Writes) {
    const stored = [...writes].map(([key, changes]) => [key, Object.entries(changes)] as const);
    this.restore({ text: JSON.stringify(stored.filter(([, changes]) => changes.length > 0)) });
  }

  clear(): void {
    this.writes = new Map();
  }
}
