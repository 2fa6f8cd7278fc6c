import { DataStore, type HudStage, parseScene } from '../../index.js';
import type { SceneFile } from '../document/scene-file.js';
import type { NodeKey, SceneNode, SceneTree } from '../document/scene-tree.js';
import type { Session, Writes } from '../session/session.js';
import { LiveScene } from './live-scene.js';
import {
  type InstanceSize,
  isPrefab,
  KEY_ATTRIBUTE,
  keyOf,
  readPattern,
  restrain,
} from './pattern.js';

/** What a page would put round the scene. */
export interface Surroundings {
  /** The data of each store, by its name. */
  readonly sampleData?: Readonly<Record<string, object>> | undefined;
  /** More for the stage to hold, such as translations or an input map. */
  readonly template?: HTMLTemplateElement | undefined;
}

/** A text without the sound numbers that a drag writes. To change only those mends no mistake. */
function withoutPlaces(text: string): string {
  return text
    .replace(/\s+((x|y|rotation)="-?|(width|height)=")\d+(\.\d+)?"/g, '')
    .replace(/(\sdock-\w+="[^"\s]+) -?\d+(\.\d+)?"/g, '$1"');
}

/**
 * A real stage that shows the open scene. It only reads the files: whatever happens on it, by play,
 * a drag or an animation, stays on it.
 */
export class Preview {
  readonly stage: HudStage = document.createElement('hud-stage');
  /** What is wrong with the file as a whole. The widgets' own mistakes are `hud-error` events. */
  fileErrors: readonly Error[] = [];
  #surroundings: Surroundings = {};
  /** By the prefab's URL, so that it outlasts a visit to another file. */
  readonly #instanceSizes = new Map<string | SceneFile, InstanceSize>();
  #live: LiveScene | undefined;
  #skin: Element | undefined;
  #shown: { tree?: SceneTree; text?: string; skinText?: string | undefined } = {};
  #isPlaying = false;
  #hasStarted = false;
  readonly #distrusted = new Set<Element>();

  constructor(private readonly session: Session) {
    this.stage.setAttribute('resolution', '1280x720');
    this.stage.addEventListener('load', ({ target }) => this.#restrainPrefab(target as Element), {
      capture: true,
    });
    session.topics.on(['files'], () => this.#rebuild());
    session.topics.on(['mode', 'text'], () => {
      if (this.#isPlaying === (session.mode === 'play')) this.#follow();
      else this.#rebuild();
    });
    this.#rebuild();
  }

  /** What holds the file's widgets: the live `<hud-scene>`, or the instance that gives them `Params`. */
  get scene(): Element | undefined {
    const scene = this.#live?.element;
    return (scene && isPrefab(this.session.scene) ? scene.firstElementChild : scene) ?? undefined;
  }

  /** The `<hud-skin>` of the open skin. */
  get skin(): Element | undefined {
    return this.#skin;
  }

  set surroundings(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    this.#rebuild();
  }

  get instanceSize(): InstanceSize {
    const { file } = this.session;
    return this.#instanceSizes.get(file.url ?? file) ?? {};
  }

  set instanceSize(size: InstanceSize) {
    const { file } = this.session;
    this.#instanceSizes.set(file.url ?? file, size);
    delete this.#shown.tree;
    this.#follow();
  }

  /** It shows nothing before this. Without its skin and its stores, a sound scene would report mistakes. */
  start(): void {
    this.#hasStarted = true;
    this.#follow();
  }

  /** The live element of a node. For one in a template, it is the first copy, if there is any. */
  elementOf(key: NodeKey): Element | undefined {
    return this.#live?.elementOf(key) ?? this.copiesOf(key)[0];
  }

  /** Every live element of a node: several for one in a list's row or in a prefab. */
  copiesOf(key: NodeKey): Element[] {
    return [...this.stage.querySelectorAll(`[${KEY_ATTRIBUTE}="${key}"]`)];
  }

  /** The node that a live element came from, or else the nearest round it. */
  nodeOf(element: Element): SceneNode | undefined {
    let link: Node | null = element;
    while (link && !(link instanceof Element && keyOf(link) !== undefined))
      link = link instanceof ShadowRoot ? link.host : link.parentNode;
    return this.session.scene.node(keyOf(link));
  }

  /** Shows attributes without writing them, until `endTrials` or the next edit. */
  try(writes: Writes): void {
    for (const [key, changes] of writes) {
      const own = this.#live?.elementOf(key);
      for (const live of own ? [own] : this.copiesOf(key)) this.#live?.try(live, changes);
    }
    this.session.topics.emit('preview');
  }

  endTrials(): void {
    this.#live?.endTrials();
    this.session.topics.emit('preview');
  }

  /**
   * Has the next edit make an element again, so that it reports again what is still wrong with it.
   * Returns the element that will go: for a copy of a template, the one that holds the copies.
   */
  distrust(element: Element): Element {
    const live = this.#live;
    if (!live?.element.contains(element)) return element;
    let holder = element;
    while (holder !== live.element && live.elementOf(keyOf(holder) ?? -1) !== holder)
      holder = holder.parentElement!;
    // The copies of a prefab report each mistake once among them, for as long as their scene lasts.
    const instance = element.parentElement?.closest('hud-instance');
    if (instance ?? element.matches('hud-instance[src]')) holder = live.element;
    this.#distrusted.add(holder);
    return holder;
  }

  /** A prefab from another file is no part of the pattern, so it arrives as it is written. */
  #restrainPrefab(instance: Element): void {
    restrain(instance, this.#isPlaying);
    if (!this.#isPlaying) this.stage.focusOf()?.blur();
  }

  /** Makes everything again, so that nothing is left of what play has changed. */
  #rebuild(): void {
    const { sampleData = {}, template } = this.#surroundings;
    this.#isPlaying = this.session.mode === 'play';
    this.#live = this.#skin = undefined;
    this.#shown = {};
    this.stage.inert = !this.#isPlaying;
    // That name is reserved for an instance's data.
    const samples = Object.entries(sampleData).filter(([name]) => name !== 'Params');
    const stores = samples.map(([name, data]) =>
      Object.assign(document.createElement('hud-store'), {
        name,
        store: new DataStore(structuredClone(data)),
      }),
    );
    this.stage.replaceChildren(...stores);
    if (template) this.stage.append(this.#extrasOf(template, Object.keys(sampleData)));
    this.#follow();
  }

  /** The sample data and the open skin take the place of the template's own. */
  #extrasOf(template: HTMLTemplateElement, storeNames: readonly string[]): DocumentFragment {
    const extras = template.content.cloneNode(true) as DocumentFragment;
    const taken = storeNames.map((name) => name.toLowerCase());
    for (const element of [...extras.children]) {
      element.removeAttribute('persist');
      const name = element.getAttribute('name')?.toLowerCase() ?? '';
      const isTaken = element.matches('hud-store') && taken.includes(name);
      if (isTaken || (element.matches('hud-skin') && this.session.skin)) element.remove();
    }
    return extras;
  }

  #follow(): void {
    if (!this.#hasStarted) return;
    const { scene, skin, topics } = this.session;
    const shown = this.#shown;
    if (scene.tree === shown.tree && skin?.text === shown.skinText) return;
    this.#shown = { tree: scene.tree, text: scene.text, skinText: skin?.text };
    if (skin && skin.text !== shown.skinText) this.#showSkin(skin.text, skin.url);
    const mayMend =
      this.#distrusted.size > 0 &&
      (skin?.text !== shown.skinText ||
        withoutPlaces(scene.text) !== withoutPlaces(shown.text ?? ''));
    const renewed = new Set(mayMend ? this.#distrusted : []);
    if (mayMend) this.#distrusted.clear();
    if (scene.tree !== shown.tree || mayMend) this.#showScene(renewed);
    topics.emit('preview', 'problems');
  }

  #showSkin(text: string, url: string | undefined): void {
    // Made this way, its URLs are relative to the skin's file.
    this.#skin ??= parseScene('<hud-skin></hud-skin>', url).content.firstElementChild!;
    this.#skin.setAttribute('data', text);
    if (this.#skin.parentNode !== this.stage) this.stage.prepend(this.#skin);
  }

  /** A scene that names the open skin would hide its edits behind the saved file. */
  #yieldToOpenSkin(scene: Element): void {
    const { file, skin } = this.session;
    for (const element of scene.querySelectorAll(':scope > hud-skin[src]')) {
      const url = URL.parse(element.getAttribute('src')!, file.url ?? document.baseURI);
      if (url && url.href === skin?.url) element.removeAttribute('src');
    }
  }

  #showScene(renewed: ReadonlySet<Element>): void {
    try {
      const params = this.#surroundings.sampleData?.Params;
      const { scene, errors } = readPattern(
        this.session.scene,
        this.#isPlaying,
        params,
        this.instanceSize,
      );
      this.fileErrors = errors;
      this.#yieldToOpenSkin(scene);
      if (this.#live && !renewed.has(this.#live.element)) {
        this.#live.update(scene, renewed);
        return;
      }
      this.#live?.element.remove();
      this.stage.append((this.#live = new LiveScene(scene)).element);
    } catch (thrown) {
      if (!(thrown instanceof Error)) throw thrown;
      this.fileErrors = [thrown];
      this.#live?.element.remove();
      this.#live = undefined;
    }
  }
}
