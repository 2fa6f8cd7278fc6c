// Already loaded. Naming it keeps a bundler from splitting it at what this module shares.
import '../scene/define.js';
import { neverAborted, resolveUrl } from '../../browser/assets/asset-cache.js';
import { type HudError, inContext, quote } from '../../core/errors.js';
import type { ElementCore } from '../base/element-core.js';
import { retryWhenOnline } from '../base/retries.js';
import { checkTags } from '../base/unknown-tags.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { playEnter } from '../motion/hooks.js';
import { Content, writeMarkup } from './content.js';
import { followFile } from './follow-file.js';
import { FILE, type HotFile, type MarkupFile } from './hot.js';
import { findBadValues } from './read-markup.js';
import { loadMarkup, SharedFile } from './shared-file.js';

/** Whether a scene shows, and where it is from, is for the page alone to say. */
const PAGE_ATTRIBUTES = ['hidden', 'src', 'bind-src'];

/** The content that a scene or an instance has from its `src`. */
export class FileContent implements HotFile {
  url: string | undefined;
  file: MarkupFile | undefined;
  readonly #content: Content;
  /** The attributes that the host has from the file's own `<hud-scene>`. */
  #adopted = new Map<string, string>();
  #use: AbortController | undefined;
  #arrival = Promise.resolve();
  #reported: string[] = [];
  /** The file did not come, so it is asked for again. */
  #hasFailed = false;

  private constructor(private readonly core: ElementCore) {
    this.#content = new Content(core.element);
  }

  static of(core: ElementCore): FileContent {
    const host = core.element as { [FILE]?: FileContent };
    return (host[FILE] ??= new FileContent(core));
  }

  get #src(): string | undefined {
    return (this.core.values.current.src as string | undefined)?.trim() || undefined;
  }

  /** Resolves once the content is that of the present `src`, or is no longer wanted. */
  follow(): Promise<void> {
    const { core } = this;
    const src = this.#src;
    if (!core.isPresent) {
      // What has arrived stays, for when the element is put back.
      if (!this.file) this.url = undefined;
      this.#use?.abort();
      return Promise.resolve();
    }
    const url = src && core.attempt('src', () => resolveUrl(src, core.element.baseURI));
    if (url === this.url && (this.file || !this.#hasFailed)) return this.#arrival;
    this.#hasFailed = false;
    this.#use?.abort();
    this.url = url;
    this.file = undefined;
    for (const key of this.#reported.splice(0)) core.forgive(key);
    if (!url) {
      this.#clear();
      return (this.#arrival = Promise.resolve());
    }
    const { signal } = (this.#use = new AbortController());
    const abandoned = new Promise<void>((resolve) => (signal.onabort = () => resolve()));
    return (this.#arrival = Promise.race([this.#load(url, signal), abandoned]));
  }

  reread(): Promise<MarkupFile> {
    return loadMarkup(this.url!, neverAborted());
  }

  check({ mistakes, content }: MarkupFile): HudError[] {
    return [...mistakes, ...findBadValues(content)];
  }

  replace(file: MarkupFile): void {
    SharedFile.replace(this.url!, file);
    this.#show(file, 'update');
  }

  async #load(url: string, signal: AbortSignal): Promise<void> {
    const shared = SharedFile.use(url, signal);
    let file: MarkupFile | undefined;
    let mistakes: readonly unknown[];
    try {
      file = await shared.load;
      mistakes = file.mistakes;
    } catch (thrown) {
      mistakes = [thrown];
    }
    if (signal.aborted) return;
    if (!shared.isReported) for (const mistake of mistakes) this.#report(mistake);
    shared.isReported = true;
    this.#hasFailed = !file;
    if (!file) retryWhenOnline(this, () => followFile(this.core));
    if (file) this.#show(file, 'fill');
    else this.#clear();
  }

  #show(file: MarkupFile, manner: 'fill' | 'update'): void {
    const { element } = this.core;
    const url = this.url!;
    const root = file.content.childElementCount === 1 ? file.content.firstElementChild : null;
    const scene = root?.localName === 'hud-scene' && this.#isScene ? root : undefined;
    const pattern = scene ?? (root instanceof HTMLTemplateElement ? root : file).content;
    this.file = file;
    this.#adopt(scene);
    try {
      this.#content[manner](pattern, { source: url, base: file.base ?? url });
    } catch (thrown) {
      this.#report(thrown);
      return;
    }
    checkTags(this.core);
    if (manner === 'update') return;
    // The scene may have been showing for a while, but only now is there an entrance to play.
    if (this.#adopted.has('enter') && !this.core.scope.scene?.isLeaving)
      playEnter(widgetCoreOf(element)!);
    element.dispatchEvent(new Event('load'));
  }

  get #isScene(): boolean {
    return this.core.table.byName.has('persistent');
  }

  #clear(): void {
    this.#content.clear();
    this.#adopt(undefined);
  }

  /** The attributes of a file's own `<hud-scene>` stand in for those that the page does not give. */
  #adopt(scene: Element | undefined): void {
    const { element, table, values } = this.core;
    const previous = this.#adopted;
    const isGiven = (name: string): boolean => {
      const property = table.byAttribute.get(name)?.name;
      return element.hasAttribute(name) || (!!property && values.isSet(property));
    };
    this.#adopted = new Map();
    for (const { name, value } of scene?.attributes ?? []) {
      if (PAGE_ATTRIBUTES.includes(name) || (!previous.has(name) && isGiven(name))) continue;
      this.#adopted.set(name, value);
      if (previous.get(name) !== value) writeMarkup(element, name, value);
    }
    for (const name of previous.keys()) {
      if (!this.#adopted.has(name)) writeMarkup(element, name, null);
    }
  }

  #report(thrown: unknown): void {
    const error = inContext(`src=${quote(this.#src)}`, thrown);
    this.#reported.push(error.message);
    this.core.report(error);
  }
}
