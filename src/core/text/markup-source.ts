import type { Reference } from '../data/reference.js';
import { Watch } from '../data/watch.js';
import { HudError, inContext } from '../errors.js';
import { ContentReader } from './content-reader.js';
import { type Content, literalContent } from './content.js';
import type { TextHost } from './host.js';
import { type MarkupNode, parseMarkup } from './markup.js';

/** Reads a widget's markup as often as asked, and watches the store values that it showed last. */
export class MarkupSource {
  #markup = '';
  #nodes: readonly MarkupNode[] = [];
  #watches = new Map<string, Watch>();

  constructor(private readonly host: TextHost) {}

  /** Reports a mistake to the host instead of throwing it. */
  read(markup: string): Content {
    const { host } = this;
    const reader = new ContentReader(host);
    let content: Content | undefined;
    try {
      try {
        if (markup !== this.#markup) this.#nodes = parseMarkup(markup);
        this.#markup = markup;
        content = reader.read(this.#nodes);
      } finally {
        // Markup that is refused may still be mended by a change to one of its values.
        this.#watch(reader.references);
      }
      if (reader.mistake) host.report(reader.mistake);
    } catch (thrown) {
      host.report(thrown instanceof HudError ? thrown : inContext('a store', thrown));
    }
    return content ?? literalContent('', host.look);
  }

  release(): void {
    this.#watch([]);
  }

  #watch(references: readonly Reference[]): void {
    const { host } = this;
    const previous = this.#watches;
    const watches = (this.#watches = new Map<string, Watch>());
    for (const reference of references) {
      const key = `${reference.store}:${reference.path}${JSON.stringify(reference.args)}`;
      if (watches.has(key)) continue;
      watches.set(key, previous.get(key) ?? new Watch(reference, () => host.dataChanged(), host));
      previous.delete(key);
    }
    for (const watch of previous.values()) watch.follow(undefined);
    for (const watch of watches.values()) watch.follow(host.sources);
  }
}
