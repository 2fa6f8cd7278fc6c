import type { CSSResultGroup } from 'lit';
import type { Format } from '../../core/data/formats.js';
import { isStore, type Store } from '../../core/data/store.js';
import { HudError, inContext, quote } from '../../core/errors.js';
import { transformPoint, untransformPoint } from '../../core/geometry/matrix.js';
import type { Point } from '../../core/geometry/rect.js';
import { FIT_MODES, type FitMode } from '../../core/geometry/viewport.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { parseResolution } from '../../core/values/points.js';
import { grammarType, keywordType, nonNegativeType, numberFrom } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { HudElement } from '../base/hud-element.js';
import { HudWidget } from '../base/hud-widget.js';
import { checkTags } from '../base/unknown-tags.js';
import { elementOf } from '../base/widget-core.js';
import { type MotionSetting, motionType } from '../motion/hooks.js';
import { GameInput } from '../runtime/game-input.js';
import { RENDERER_NAMES, type RendererName } from '../runtime/stage-drawing.js';
import { type FrameStats, StageRuntime } from '../runtime/stage-runtime.js';
import { closeScenes } from '../scene/back-stack.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { layerOver, type Scope, withStore } from '../scope/scope.js';
import { checkStoreName } from '../scope/store-names.js';
import { serveForcedColors } from '../skin/forced-colors.js';
import type { SavedState } from '../state/format.js';
import { stateKeeper } from '../state/keeper.js';
import { debugType, followDebug } from './debug-hook.js';
import { Registry } from './registry.js';
import { stageStyles } from './stage-styles.js';

const NO_OWNERS: readonly object[] = [];

function checkStore(name: string, store: unknown): void {
  try {
    checkStoreName(name);
  } catch (thrown) {
    throw inContext(`stores.set(${quote(name)})`, thrown);
  }
  if (isStore(store)) return;
  throw new TypeError(
    `The store "${name}" needs get() and subscribe(). Wrap plain data in new DataStore().`,
  );
}

function checkFormat(name: string, format: unknown): void {
  if (typeof format !== 'function') throw new TypeError(`The format "${name}" must be a function.`);
}

function widgetOf(node: WidgetNode | undefined): HudWidget | null {
  const element = node && elementOf(node);
  return element instanceof HudWidget ? element : null;
}

/**
 * A transparent block that owns the canvas on which all its scenes draw. It may lie over a game.
 *
 * @tag hud-stage
 * @slot - Scenes, and the stores and skins that they share.
 * @cssprop --hud-safe-area - Insets from the window's sides, as `padding`, in place of the device's.
 */
export class HudStage extends HudElement {
  static override styles: CSSResultGroup = stageStyles;

  /** The design size in units, such as `1280x720`. Without it, a unit is a CSS pixel. */
  @hudProperty({ type: grammarType(parseResolution) }) resolution: string | undefined;
  /** How the design size fills the stage. */
  @hudProperty({ type: keywordType(FIT_MODES), initial: 'contain' }) fit!: FitMode;
  /** Multiplies the scale. Scenes lay out again in fewer units. */
  @hudProperty({ type: numberFrom(0.01), initial: 1 }) uiScale!: number;
  /** What draws it. `webgl` and `worker` need their add-ons. It is read once, on connection. */
  @hudProperty({ type: keywordType(RENDERER_NAMES), initial: 'canvas' }) renderer!: RendererName;
  /** With `manual`, frames run only when the game calls `tick`. */
  @hudProperty({ type: keywordType(['auto', 'manual']), initial: 'auto' }) clock!:
    'auto' | 'manual';
  /** With `window`, keys also arrive while focus is on the page's body or the game's canvas. */
  @hudProperty({ type: keywordType(['focus', 'window']), initial: 'focus' }) keyboard!:
    'focus' | 'window';
  /** How many units a press moves before it is a drag. A touch gets at least 8 CSS pixels. */
  @hudProperty({ type: nonNegativeType, initial: 3 }) dragThreshold!: number;
  /** `full` or `reduced` overrides the user's preference for less motion, here and inside it. */
  @hudProperty({ type: motionType, affects: 'none', initial: 'auto' }) motion!: MotionSetting;
  /** It runs no frame, so that a framework finds the markup as its server wrote it. Remove it then. */
  @hudProperty({ type: Boolean }) deferHydration!: boolean;
  /** Shows the debug overlay: all of it, or some of `bounds touch docks damage focus cost`. */
  @hudProperty({ type: debugType, affects: 'none' }) debug: string | boolean | undefined;

  readonly #runtime = new StageRuntime(this, (error) => this[CORE].report(error));
  readonly #stores = new Registry<Store>(checkStore, () => this.#served?.refresh());
  #served: Served | undefined;
  #forcedColors: Pick<Served, 'withdraw'> | undefined;

  /** Its players' actions and devices, for the game to read and to assign. */
  readonly input: GameInput = new GameInput(this.#runtime);

  /** Text formats of your own, for `Store:path|format`. */
  readonly formats: Registry<Format> = new Registry(checkFormat, () => this.#served?.refresh());

  /** The stores that every scene sees. `get` also finds those of the stage's `<hud-store>` tags. */
  override get stores(): Pick<Registry<Store>, 'get' | 'set' | 'delete' | 'keys'> {
    const own = this.#stores;
    const inReach = (): Scope['stores'] => layerOver(own, super.stores);
    return {
      get: (name) => inReach().get(name),
      keys: () => [...new Set(inReach().keys())],
      set: (name, store) => own.set(name, store),
      delete: (name) => own.delete(name),
    };
  }

  /** The renderer in use, which is `canvas` if the one asked for is absent or has failed. */
  get activeRenderer(): RendererName {
    return this.#runtime.renderer.name;
  }

  /** The canvas that all its widgets draw on. It is replaced when the renderer is. */
  get canvas(): HTMLCanvasElement {
    return this.#runtime.surface.canvas;
  }

  /** The work counts of the last frame. */
  get stats(): FrameStats {
    return this.#runtime.stats;
  }

  /** Resolves when loads, layout, paint and boxes are current. It never waits for an animation. */
  get settled(): Promise<void> {
    return this.#runtime.settle().catch(reportError);
  }

  /** @internal For the bus, which a game's worker loads too, and so cannot import `CORE`. */
  get services(): { runtime: StageRuntime; report: (error: HudError) => void } {
    return {
      runtime: this.#runtime,
      // The bus's classic script has a class of its own.
      report: (error) => this[CORE].report(new HudError(error.code, error.message, error)),
    };
  }

  /** Runs one whole frame, `deltaMs` after the last. */
  tick(deltaMs = 0): void {
    if (!(Number.isFinite(deltaMs) && deltaMs >= 0)) {
      throw new RangeError(
        `tick() takes the milliseconds since the last frame, not ${quote(deltaMs)}.`,
      );
    }
    const runtime = this.#runtime;
    if (runtime.isInFrame)
      throw new Error('tick() was called during a frame. Call it after that one.');
    runtime.view.measure(true);
    runtime.frame(deltaMs);
  }

  /** The canvas's pixels as they stand. */
  snapshot(): Promise<ImageData> {
    return this.#runtime.renderer.snapshot();
  }

  /** Marks everything for redrawing. */
  repaint(): void {
    this.#runtime.repaint();
  }

  /** Converts a point of the page's viewport to units. */
  toStage(clientX: number, clientY: number): Point {
    this.#runtime.view.measure(true);
    return untransformPoint(this.#runtime.toClient(), { x: clientX, y: clientY });
  }

  /** Converts a point in units to the page's viewport. */
  toClient(x: number, y: number): Point {
    this.#runtime.view.measure(true);
    return transformPoint(this.#runtime.toClient(), { x, y });
  }

  /** The widget that would take a press at a point in units. */
  hitTest(x: number, y: number): HudWidget | null {
    this.#runtime.update();
    return widgetOf(this.#runtime.input.pointers.hitAt({ x, y }).solid);
  }

  /** The widget that has a player's focus. */
  focusOf(player = 0): HudWidget | null {
    this.#runtime.update();
    return widgetOf(this.#runtime.input.focusing.director.focusOf(player));
  }

  /** A level change: closes every scene that is not `persistent`, and empties the back stack. */
  closeScenes(): void {
    closeScenes(this.#runtime);
  }

  /** Its widgets' values, scrolling and open scenes, as JSON. It needs `hudlit` or `hudlit/state`. */
  saveState(): SavedState {
    return stateKeeper().saveState(this.#runtime);
  }

  /** Takes what `saveState` gave, or its text. One that is broken or newer throws, and changes nothing. */
  restoreState(state: SavedState | string): void {
    stateKeeper().restoreState(this.#runtime, state);
  }

  override connectedCallback(): void {
    if (this.isConnected && !this.#served) {
      this.#runtime.connect();
      const { store } = this.#runtime.input.devices.use;
      this.#served = serve(this, (outer) => ({
        stores: layerOver(withStore(outer, 'Input', store).stores, this.#stores),
        formats: layerOver(outer.formats, this.formats),
        skin: outer.skin,
        stage: this.#runtime,
        idOwners: NO_OWNERS,
      }));
      this.#forcedColors = serveForcedColors(this);
    }
    super.connectedCallback();
    this.#runtime.renderer.choose(this.renderer);
    checkTags(this[CORE]);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#served?.withdraw();
    this.#forcedColors?.withdraw();
    this.#served = this.#forcedColors = undefined;
    this.#runtime.disconnect();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    const { strut, frame } = this.#runtime.surface;
    root.append(strut, frame);
    return root;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'clock' || name === 'deferHydration') this.#runtime.restartClock();
    else if (name === 'debug') followDebug(this);
    else this.#runtime.view.invalidate();
    if (name !== 'resolution') return;
    const size = this.resolution ? parseResolution(this.resolution) : undefined;
    this.#runtime.surface.strut.style.aspectRatio = size ? `${size.width} / ${size.height}` : '';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-stage': HudStage;
  }
}
