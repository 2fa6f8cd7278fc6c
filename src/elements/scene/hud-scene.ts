import { css, type CSSResultGroup } from 'lit';
import { SceneBox } from '../../browser/boxes/scene-box.js';
import { DataStore, isStore, type Store } from '../../core/data/store.js';
import { isObject } from '../../core/support/basics.js';
import { forEachIn } from '../../core/tree/ancestry.js';
import { Scene } from '../../core/tree/scene.js';
import { boxStyles } from '../base/box-styles.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudWidget } from '../base/hud-widget.js';
import { NO_SEMANTICS, type Semantics } from '../base/semantics.js';
import { checkTags } from '../base/unknown-tags.js';
import { HudSceneEvent } from '../events.js';
import { followFile } from '../markup-file/follow-file.js';
import { playEnter, playExit } from '../motion/hooks.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { type Scope, withStore } from '../scope/scope.js';
import { BackStack } from './back-stack.js';
import { playerType } from './player-type.js';

/** The value of `hidden` while a scene is only set aside, so that hiding it for good is a change. */
const ASIDE = 'aside';

function checkData(data: unknown): asserts data is object | undefined {
  if (data === undefined || isObject(data)) return;
  throw new TypeError('show() takes an object, which becomes the store "Scene", or nothing.');
}

/**
 * One screen, dialog or HUD. It fills its stage, and holds widgets.
 *
 * @tag hud-scene
 * @fires {HudSceneEvent} hud-show - `show` or `push` was called.
 * @fires {HudSceneEvent} hud-before-close - `close` was called. Cancel it to keep the scene open.
 * @fires {HudSceneEvent} hud-close - It has closed, after its exit.
 * @fires load - The content of `src` has arrived.
 */
export class HudScene extends HudWidget {
  static override styleNames = ['scene'];

  static override styles: CSSResultGroup = [
    boxStyles,
    css`
      :host {
        z-index: var(--hud-layer, 0) !important;
      }
    `,
  ];

  /** While it shows, nothing behind it gets input, and no press reaches the game. */
  @hudProperty({ type: Boolean, affects: 'style' }) modal!: boolean;
  /**
   * The style that dims the stage behind a modal scene, or `none`. It is the style `scrim` by default,
   * unless the scene has a `player` or a background.
   */
  @hudProperty({ affects: 'style' }) scrim: string | undefined;
  /** It never takes focus, as befits a HUD. Pointers and `global` listeners still work. */
  @hudProperty({ type: Boolean, affects: 'style' }) passive!: boolean;
  /** The one player, from 0 to 3, whose keys and pad reach it. All do by default. */
  @hudProperty({ type: playerType, affects: 'none' }) player: number | undefined;
  /** It stays through the stage's `closeScenes`, and when another scene is pushed. */
  @hudProperty({ type: Boolean, affects: 'none' }) persistent!: boolean;
  /** The URL of an HTML file with its content. URLs in the file are relative to it, and no script runs. */
  @hudProperty({ affects: 'none' }) src: string | undefined;

  /** @internal A pushed scene has taken its place. It is out of sight, but still open. */
  isAside = false;

  /** Present while it is open on a stage. */
  #stack: BackStack | undefined;
  #scene: Scene | undefined;
  #served: Served | undefined;
  #store: Store = new DataStore();
  #waiting: ((value: unknown) => void)[] = [];
  /** Present from `close` until it has hidden. */
  #closing: { readonly value: unknown } | undefined;

  constructor() {
    super();
    this[CORE].box = new SceneBox(this, this[CORE].node);
  }

  /**
   * Brings it to the top and plays its `enter`. Inside it, `data` is the store `Scene`. The promise
   * gives the value passed to `close`, or `undefined` if it is hidden or removed instead.
   */
  show(data?: unknown): Promise<unknown> {
    checkData(data);
    if (this.#closing) this.#finishClosing();
    // A file that failed to load is tried again.
    if (this.src) followFile(this[CORE]);
    const isNew = this.hidden && !this.isAside;
    if (data ?? isNew) {
      this.#store = isStore(data) ? data : new DataStore(data);
      this.#served?.refresh();
    }
    this.#scene?.pipeline.scenes.raise(this.#scene);
    this.#appear(false);
    const result = new Promise((resolve) => this.#waiting.push(resolve));
    this.dispatchEvent(new HudSceneEvent('hud-show', data));
    return result;
  }

  /**
   * As `show`, in place of the scenes that are showing, other than passive and persistent ones.
   * When it closes they come back, with focus and scroll as they were.
   */
  push(data?: unknown): Promise<unknown> {
    checkData(data);
    if (this.#closing) this.#finishClosing();
    const { stage, scene } = this[CORE].scope;
    stage?.update();
    if (stage && scene) BackStack.of(stage).push(scene);
    return this.show(data);
  }

  /** Fires `hud-before-close`, plays its `exit`, then hides it. */
  close(value?: unknown): void {
    if ((this.hidden && !this.isAside) || this.#closing) return;
    const closing = (this.#closing = { value });
    const isAllowed = this.dispatchEvent(new HudSceneEvent('hud-before-close', value));
    if (this.#closing !== closing) return;
    if (!isAllowed) {
      this.#closing = undefined;
      return;
    }
    this.#leaveStack();
    this.#disappear(() => this.#finishClosing());
  }

  /** As `close`. The promise resolves once it has hidden, or at once if it may not close. */
  override dismiss(): Promise<void> {
    this.close();
    return new Promise((resolve) => {
      if (this.#closing) this.#waiting.push(() => resolve());
      else resolve();
    });
  }

  /** @internal */
  setAside(): void {
    this.isAside = true;
    this.#disappear(() => this.hideAside());
  }

  /** @internal Hides it at once, without closing it. */
  hideAside(): void {
    this.setAttribute('hidden', ASIDE);
  }

  /** @internal */
  bringBack(): void {
    if (this.#closing) this.#finishClosing();
    if (this.isConnected && (this.hidden || this.isAside)) this.#appear(true);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (name === 'hidden' && this.isAside && text !== ASIDE) this.#settle();
  }

  override connectedCallback(): void {
    if (this.isConnected) this.#served ??= serve(this, (outer) => this.#extend(outer));
    super.connectedCallback();
    checkTags(this[CORE]);
    if (this.src) followFile(this[CORE]);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#served = undefined;
    if (this.src) followFile(this[CORE]);
    // A scene that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.#settle();
    });
  }

  protected override get semantics(): Semantics {
    return this.modal ? { role: 'dialog', 'aria-modal': true, tabindex: -1 } : NO_SEMANTICS;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    const { scene } = this[CORE].scope;
    if (!scene || scene === previous.scene) return;
    scene.cameShowing = !this.hidden;
    if (!this.hidden) this.#opened();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    const { node, isPresent } = this[CORE];
    if (name === 'hidden') this.#hiddenChanged();
    if (name === 'modal' && !this.hidden) this.#opened();
    if (name === 'src' && (isPresent || previous)) followFile(this[CORE]);
    if (name === 'passive') forEachIn(node, (inner) => inner.invalidate('style'));
    if (name === 'player') this[CORE].scope.stage?.input.devices.prompts.refresh();
    if (['modal', 'passive', 'player', 'z'].includes(name)) this.#restack();
  }

  #extend(outer: Scope): Scope {
    const core = this[CORE];
    if (outer.scene) core.report(misplaced('a <hud-stage>, but not inside another scene'));
    const pipeline = outer.scene ? undefined : outer.stage?.pipeline;
    if (pipeline && pipeline !== this.#scene?.pipeline)
      this.#scene = new Scene(core.node, pipeline);
    return {
      ...withStore(outer, 'Scene', this.#store),
      scene: pipeline && this.#scene,
      idOwners: [this],
    };
  }

  #restack(): void {
    const { stage } = this[CORE].scope;
    stage?.childrenChanged(undefined);
    stage?.input.focusabilityChanged();
  }

  #hiddenChanged(): void {
    if (this.#scene && this.hidden) this.#scene.isLeaving = this.#scene.cameShowing = false;
    if (!this.hidden) {
      this.isAside = false;
      this.#opened();
    } else if (!this.isAside) {
      this.#settle();
    }
  }

  #opened(): void {
    const { stage, scene } = this[CORE].scope;
    if (!stage || !scene) return;
    this.#stack = BackStack.of(stage);
    stage.input.sceneOpened(scene);
  }

  #appear(isReturning: boolean): void {
    const wasAway = this.hidden || this.isAside;
    this.isAside = this.hidden = false;
    if (this.#scene) Object.assign(this.#scene, { isLeaving: false, isReturning });
    this.#restack();
    this.#opened();
    if (wasAway) playEnter(this[CORE]);
  }

  /** Plays its `exit`, if that can be seen. `hide` runs at its end. */
  #disappear(hide: () => void): void {
    if (!this.hidden && playExit(this[CORE], hide) && this.#scene) {
      this.#scene.isLeaving = true;
      this.#restack();
    } else {
      hide();
    }
  }

  /** Once for each closing. What it had set aside comes back. */
  #leaveStack(): void {
    const [stack, scene, wasAside] = [this.#stack, this.#scene, this.isAside];
    this.#stack = undefined;
    this.isAside = false;
    if (!stack || !scene) return;
    scene.closings++;
    scene.isReturning = false;
    stack.leave(this, wasAside);
  }

  #finishClosing(): void {
    const value = this.#closing?.value;
    if (this.hidden) this.#settle();
    this.hidden = true;
    this.dispatchEvent(new HudSceneEvent('hud-close', value));
  }

  /** Ends whatever was under way, and answers those who are waiting on `show`. */
  #settle(): void {
    const value = this.#closing?.value;
    this.#closing = undefined;
    if (this.#scene) this.#scene.isLeaving = false;
    this.#leaveStack();
    for (const resolve of this.#waiting.splice(0)) resolve(value);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-scene': HudScene;
  }
}
