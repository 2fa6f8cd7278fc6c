import {
  decodeText,
  HudError,
  inContext,
  loadBytes,
  parseLenientJson,
  quote,
  resolveUrl,
} from '../../elements/addon-kit.js';
import { Catalog } from './catalog.js';
import { canonicalTag, matchLocales, widen } from './locales.js';
import { readCsv } from './read-csv.js';
import { readJson } from './read-json.js';
import type { StringFile } from './string-file.js';

const PLACEHOLDER = /\{locale\}/gi;
const KEPT_FILES = 32;

/** What a `<hud-strings>` asks for. */
export interface Request {
  readonly src: string | undefined;
  readonly data: object | undefined;
  /** The locale and then its fallback, spelled as the files are named. */
  readonly locales: readonly string[];
}

/** What there is for one locale. */
export interface Shelf {
  readonly catalogs: readonly Catalog[];
  /** Why there is nothing, if there is nothing. */
  readonly absence: HudError | undefined;
}

/** The files of one `<hud-strings>`. A recent one is not fetched again, unless it failed. */
export class Library {
  readonly #texts = new Map<string, string>();
  readonly #failures = new Map<string, HudError>();

  /** Fetches the files that a request needs. Gives no promise if it has them all. */
  load(request: Request, base: string, signal: AbortSignal): Promise<unknown> | undefined {
    const urls = new Set(request.locales.flatMap((locale) => urlsFor(request.src, locale)));
    for (const files of [this.#texts, this.#failures]) {
      for (const url of files.keys()) {
        if (files.size > KEPT_FILES && !urls.has(url)) files.delete(url);
      }
    }
    const missing = [...urls].filter((url) => !this.#texts.has(url));
    return missing.length > 0
      ? Promise.all(missing.map((url) => this.#fetch(url, base, signal)))
      : undefined;
  }

  /** A shelf for each locale of a request. `report` hears what is wrong inside a file. */
  read(request: Request, report: (error: HudError) => void): Shelf[] {
    const { src, data, locales } = request;
    const tags = locales.map((locale) => canonicalTag(locale)!);
    const isWanted = (offered: string[]): boolean =>
      tags.some((tag) => matchLocales(tag, offered).length > 0);
    const attempt = (name: string, read: (tell: typeof report) => StringFile): StringFile[] => {
      const tell = (thrown: unknown): void => report(inContext(name, thrown));
      try {
        return [read(tell)];
      } catch (thrown) {
        tell(thrown);
        return [];
      }
    };
    const inline = data ? attempt('data', () => readJson(data, isWanted)) : [];

    return tags.map((tag, place) => {
      const urls = urlsFor(src, locales[place]!);
      const files = urls.flatMap((url) => {
        const text = this.#texts.get(url);
        if (text === undefined) return [];
        return attempt(`src=${quote(url)}`, (tell) =>
          isJson(url, text) ? readJson(parseLenientJson(text), isWanted) : readCsv(text, tell),
        );
      });
      // Inline messages that name no language stand behind a file's, as its fallback.
      const takesUnnamed = !src || place === tags.length - 1;
      const catalogs = [
        ...files.flatMap((file) => catalogsIn(file, tag, true)),
        ...inline.flatMap((file) => catalogsIn(file, tag, takesUnnamed)),
      ];
      const failures = urls.flatMap((url) => this.#failures.get(url) ?? []);
      // A game need not have a file for both "pt-BR" and "pt", but one that it has must be readable.
      failures.filter(({ code }) => code !== 'load-failed').forEach(report);
      const absence = failures[0] ?? notOffered(tag, [...files, ...inline]);
      return {
        catalogs,
        absence: catalogs.length > 0 && (files.length > 0 || !src) ? undefined : absence,
      };
    });
  }

  async #fetch(url: string, base: string, signal: AbortSignal): Promise<void> {
    try {
      const text = decodeText(await loadBytes(resolveUrl(url, base), signal), true);
      // A development server answers with its home page for a file that it lacks.
      if (/^\s*<(!doctype|html)/i.test(text)) {
        throw new HudError('load-failed', 'the server sent a web page for it. Check the path.');
      }
      this.#texts.set(url, text);
      this.#failures.delete(url);
    } catch (thrown) {
      if (!signal.aborted) this.#failures.set(url, inContext(`src=${quote(url)}`, thrown));
    }
  }
}

function urlsFor(src: string | undefined, locale: string): string[] {
  return src ? [...new Set(widen(locale).map((tag) => src.replace(PLACEHOLDER, tag)))] : [];
}

function isJson(url: string, text: string): boolean {
  if (/\.[ct]sv($|[?#])/i.test(url)) return false;
  return /\.jsonc?($|[?#])/i.test(url) || /^\s*[{[/]/.test(text);
}

function catalogsIn(
  { locales, isTable }: StringFile,
  tag: string,
  takesUnnamed: boolean,
): Catalog[] {
  const found = locales.has('') && takesUnnamed ? [''] : matchLocales(tag, [...locales.keys()]);
  return found.map((name) => new Catalog(tag, locales.get(name)!, isTable));
}

function notOffered(tag: string, files: readonly StringFile[]): HudError | undefined {
  const offered = files.flatMap(({ locales }) => [...locales.keys()]).filter(Boolean);
  if (offered.length === 0) return undefined;
  const remedy = `Add them, or use one of ${offered.join(', ')}.`;
  return new HudError('invalid-value', `there are no messages in "${tag}". ${remedy}`);
}
