import { BoundedCache } from '../../../core/support/bounded-cache.js';
import { serialOf } from '../../../core/support/serial.js';
import type { Font } from '../../../core/values/font.js';
import type { WebFont } from '../protocol.js';
import { facesOf, sourcesOf, splitFont } from './font-sources.js';

/** A font as a worker knows it, and the web fonts that it must be sent first. */
export interface CarriedFont {
  readonly font: Font;
  readonly webFonts: readonly WebFont[];
}

/** A worker has system fonts already. Some web fonts it cannot have. */
type Family = WebFont | 'system' | 'out of reach';

/**
 * Works out which of the page's web fonts a worker needs, and whether it can have them.
 *
 * Each set of loaded faces goes under a family name of its own, because a font that a worker has
 * drawn in does not pick up faces that are added later.
 */
export class FontCarrier {
  /** Goes up whenever text may look different. */
  edition = 0;
  readonly #fonts = new BoundedCache<string, CarriedFont | null>(256);
  readonly #families = new BoundedCache<string, Family>(256);
  readonly #refused = new Set<unknown>();

  /** Gives `null` if only the page can draw in the font. */
  carry({ css, size }: Font): CarriedFont | null {
    return this.#fonts.obtain(css, () => {
      const { prefix, names } = splitFont(css);
      const families = names.map((name) => this.#families.obtain(name, () => this.#examine(name)));
      if (families.includes('out of reach')) return null;
      const list = families.map((each, at) => (typeof each === 'string' ? names[at] : each.family));
      const webFonts = families.filter((each) => typeof each !== 'string');
      return { font: { css: `${prefix} ${list.join(', ')}`, size }, webFonts };
    });
  }

  /** The worker could not load the web font of this family. */
  refuse(family: unknown): void {
    this.#refused.add(family);
  }

  /** Has the page's fonts looked at again. */
  forget(): void {
    this.edition++;
    this.#fonts.clear();
    this.#families.clear();
  }

  #examine(name: string): Family {
    const loaded = facesOf(name).filter(({ status }) => status === 'loaded');
    if (loaded.length === 0) return 'system';
    const family = `hudlit-${loaded.map(serialOf).join('-')}`;
    const faces = this.#refused.has(family) ? undefined : sourcesOf(name);
    return faces ? { kind: 'web-font', family, faces } : 'out of reach';
  }
}
