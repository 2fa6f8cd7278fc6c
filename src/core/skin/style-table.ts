import type { Style } from './skin-data.js';

/** A style as each file of a chain has it, weakest first. */
type Versions = Style[];

/** The styles of a chain of skins, found by name or by guid in any letter case. */
export class StyleTable {
  readonly #byName = new Map<string, Versions>();
  readonly #byGuid = new Map<string, Versions>();

  /** A style with the guid of an earlier one is that style, under one more name. */
  add(name: string, style: Style): void {
    const guid = style.guid?.toLowerCase();
    const namesake = this.#byName.get(name.toLowerCase());
    const original = guid ? this.#byGuid.get(guid) : undefined;
    for (const versions of new Set([namesake, original])) versions?.push(style);
    const versions = namesake ?? original ?? [style];
    this.#byName.set(name.toLowerCase(), versions);
    if (guid && !original) this.#byGuid.set(guid, versions);
  }

  names(): Iterable<string> {
    return this.#byName.keys();
  }

  find(name: string): Versions | undefined {
    const key = name.toLowerCase();
    return this.#byName.get(key) ?? this.#byGuid.get(key);
  }

  /** The version of a style that decides what it extends. */
  linkOf(name: string): Style | undefined {
    return this.find(name)?.findLast((style) => style.extends !== undefined);
  }

  /** A style's name, then those that it extends, up to one that is missing or comes round again. */
  ancestry(name: string): string[] {
    const names = new Map<Versions, string>();
    let next: string | undefined = name;
    for (; next !== undefined; next = this.linkOf(next)?.extends) {
      const versions = this.find(next);
      if (!versions || names.has(versions)) break;
      names.set(versions, next);
    }
    return [...names.values()];
  }

  /** All that makes up a style, weakest first. */
  lineage(name: string): Style[] {
    return this.ancestry(name)
      .reverse()
      .flatMap((ancestor) => this.find(ancestor)!);
  }

  /** A state or a piece, after the style that it extends. */
  withBases(style: Style | undefined): Style[] {
    if (!style) return [];
    return style.extends === undefined ? [style] : [...this.lineage(style.extends), style];
  }
}
