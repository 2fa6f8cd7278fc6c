import { isJsonObject, type JsonObject } from '../support.js';
import type { JsonPath } from './json-edits.js';

/** A part of a style: itself or one of its pieces, at rest or in a state. */
export interface StylePart {
  readonly piece?: string | undefined;
  readonly state?: string | undefined;
}

/** Something that one file of the chain writes. */
export interface Layer {
  readonly data: JsonObject;
  /** The style that it is, or is in. */
  readonly name: string;
  readonly path: JsonPath;
  /** Its place in the chain: 0 is the default skin. */
  readonly file: number;
}

/** A value that would apply if the open skin did not set one. */
export interface Inherited {
  readonly text: string;
  readonly from: Layer;
  /** Whether setting the same value would change nothing, whatever other states or styles apply. */
  readonly isSame: boolean;
}

/** What the default skin does not draw under art. */
const BOX_KEYS = ['background', 'border', 'radius', 'shadow'];

export function entriesOf(value: unknown): [string, unknown][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}

/** Keys ignore letter case. */
export function memberOf(holder: unknown, key: string): unknown {
  return entriesOf(holder).findLast(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

/** A value as a field shows it. An array is its items with spaces between. */
export function textOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const words = [value].flat(2);
  return words.map((word) => (typeof word === 'string' ? word : JSON.stringify(word))).join(' ');
}

function inside(layer: Layer, ...keys: string[]): Layer[] {
  const data = keys.reduce(memberOf, layer.data);
  return isJsonObject(data) ? [{ ...layer, data, path: [...layer.path, ...keys] }] : [];
}

export function pathOf({ piece, state }: StylePart): string[] {
  return [...(piece ? ['pieces', piece] : []), ...(state ? ['states', state] : [])];
}

/** The open skin over those that it extends, as they are written. It finds styles as the runtime does. */
export class SkinModel {
  /** Weakest first. */
  readonly #files: readonly JsonObject[];
  /** Each style as each file has it, by name and by guid in lower case. */
  readonly #byName = new Map<string, Layer[]>();
  readonly #byGuid = new Map<string, Layer[]>();

  constructor(
    readonly bases: readonly JsonObject[],
    readonly own: JsonObject,
  ) {
    this.#files = [...bases, own];
    this.#files.forEach((skin, file) => {
      for (const [name, data] of entriesOf(memberOf(skin, 'styles')))
        if (isJsonObject(data)) this.#add({ data, name, path: ['styles', name], file });
    });
  }

  get names(): string[] {
    return [...this.#byName.keys()].sort();
  }

  isOwn({ file }: Layer): boolean {
    return file === this.#files.length - 1;
  }

  /** Takes a name or a guid. Weakest first. */
  versionsOf(name: string): Layer[] {
    const key = name.toLowerCase();
    return this.#byName.get(key) ?? this.#byGuid.get(key) ?? [];
  }

  ownVersionOf(name: string): Layer | undefined {
    return this.versionsOf(name).findLast((layer) => this.isOwn(layer));
  }

  baseVersionsOf(name: string): Layer[] {
    return this.versionsOf(name).filter((layer) => !this.isOwn(layer));
  }

  /** What a style and those that it extends write, weakest first. */
  lineageOf(name: string): Layer[] {
    const ancestry = new Set<Layer[]>();
    let next: string | undefined = name;
    while (next !== undefined && !ancestry.has(this.versionsOf(next))) {
      const versions = this.versionsOf(next);
      ancestry.add(versions);
      next = this.lastOf(versions, 'extends');
    }
    return [...ancestry].reverse().flat();
  }

  lastOf(layers: readonly Layer[], key: string): string | undefined {
    return textOf(layers.map(({ data }) => memberOf(data, key)).findLast((v) => v !== undefined));
  }

  piecesOf(name: string): string[] {
    return this.#namesIn(this.lineageOf(name), 'pieces');
  }

  /** Without a piece, those of its pieces too. */
  statesOf(name: string, piece?: string): string[] {
    const lineage = this.lineageOf(name);
    const pieces = piece ? [piece] : this.piecesOf(name);
    const layers = pieces.flatMap((each) => this.#layersOf(name, { piece: each }));
    return this.#namesIn(piece ? layers : [...lineage, ...layers], 'states');
  }

  /** Where the open skin writes a part of a style, if it does. */
  ownLayerOf(name: string, part: StylePart): Layer | undefined {
    const own = this.ownVersionOf(name);
    return own && this.#partsOf(own, part).at(-1);
  }

  inherited(name: string, part: StylePart, key: string): Inherited | undefined {
    const own = this.ownLayerOf(name, part);
    const layers = this.#layersOf(name, part);
    const atRest = part.state ? this.#layersOf(name, { piece: part.piece }) : [];
    const hasArt = (this.lastOf([...atRest, ...layers], 'image') ?? 'none') !== 'none';
    const gives = ({ data, file }: Layer): boolean =>
      data !== own?.data &&
      memberOf(data, key) !== undefined &&
      !(hasArt && file === 0 && BOX_KEYS.includes(key));
    const from = [...this.lineageOf('widget'), ...atRest, ...layers].findLast(gives);
    return from && { text: this.lastOf([from], key)!, from, isSame: layers.includes(from) };
  }

  /** The entries of `tokens` or `widgets`, as the bases leave them or as the open skin writes them. */
  table(key: 'tokens' | 'widgets', side: 'bases' | 'own'): Map<string, string> {
    const files = side === 'own' ? [this.own] : this.#files.slice(0, -1);
    const entries = files.flatMap((skin) => entriesOf(memberOf(skin, key)));
    return new Map(
      entries.map(([name, value]) => [
        key === 'tokens' ? name.toLowerCase() : name,
        textOf(value)!,
      ]),
    );
  }

  merged(key: 'tokens' | 'widgets'): Map<string, string> {
    return new Map([...this.table(key, 'bases'), ...this.table(key, 'own')]);
  }

  #add(layer: Layer): void {
    const guid = this.lastOf([layer], 'guid')?.toLowerCase();
    const namesake = this.#byName.get(layer.name.toLowerCase());
    const original = guid ? this.#byGuid.get(guid) : undefined;
    for (const versions of new Set([namesake, original])) versions?.push(layer);
    const versions = namesake ?? original ?? [layer];
    this.#byName.set(layer.name.toLowerCase(), versions);
    if (guid && !original) this.#byGuid.set(guid, versions);
  }

  /** A piece's state may be written inside the piece, or the piece inside the state. */
  #partsOf(style: Layer, part: StylePart): Layer[] {
    const { piece, state } = part;
    const turned = piece && state ? inside(style, 'states', state, 'pieces', piece) : [];
    return [...inside(style, ...pathOf(part)), ...turned];
  }

  /** Weakest first, each after the style that it extends. */
  #layersOf(name: string, part: StylePart): Layer[] {
    const lineage = this.lineageOf(name);
    if (!part.piece && !part.state) return lineage;
    return lineage
      .flatMap((style) => this.#partsOf(style, part))
      .flatMap((layer) => {
        const base = this.lastOf([layer], 'extends');
        return base === undefined ? [layer] : [...this.lineageOf(base), layer];
      });
  }

  #namesIn(layers: readonly Layer[], key: string): string[] {
    const entries = layers.flatMap(({ data }) => entriesOf(memberOf(data, key)));
    return [...new Set(entries.map(([name]) => name.toLowerCase()))];
  }
}
