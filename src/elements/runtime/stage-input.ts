import { noteClosedRoots } from '../../browser/dom.js';
import { listenToKeyboard } from '../../browser/input/keyboard-source.js';
import { PointerSource } from '../../browser/input/pointer-source.js';
import type { Surface } from '../../browser/surface.js';
import type { Matrix } from '../../core/geometry/matrix.js';
import { ActionRouter } from '../../core/input/action-router.js';
import { type HeldInput, KEYBOARD } from '../../core/input/held-input.js';
import { type Heading, navigate } from '../../core/input/navigation.js';
import { PointerRouter } from '../../core/input/pointer-router.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Pipeline } from '../../core/tree/pipeline.js';
import type { Scene } from '../../core/tree/scene.js';
import { sourceOf } from '../base/find-widget.js';
import { elementOf } from '../base/widget-core.js';
import { fireClick, HudPointerEvent } from '../events.js';
import type { InputServices } from '../scope/stage-services.js';
import { announceAction } from './announcer.js';
import { checkPlayer } from './game-input.js';
import { StageDevices } from './stage-devices.js';
import { StageFocus } from './stage-focus.js';

/** The stage's element, as its input reads it. */
export interface InputSettings extends HTMLElement {
  readonly keyboard: 'focus' | 'window';
  readonly dragThreshold: number;
}

export interface StageInputHost {
  readonly element: InputSettings;
  readonly pipeline: Pipeline;
  readonly surface: Surface;
  readonly hasDrawn: boolean;
  update(): void;
  /** From units to the page's viewport. */
  toClient(): Matrix;
  withBoxes(work: () => void): void;
}

/** Wires a stage's devices to core's routers, and core's routers to the elements' events. */
export class StageInput implements InputServices {
  readonly focusing: StageFocus;
  readonly pointers: PointerRouter;
  readonly devices: StageDevices;
  readonly held: HeldInput;
  readonly pointerSource: PointerSource;
  #cursor = 'default';

  constructor(private readonly host: StageInputHost) {
    const { element, pipeline, surface } = host;
    const keyboardPlayer = (): number => this.held.playerOf(KEYBOARD);
    this.focusing = new StageFocus({
      element,
      pipeline,
      keyboardPlayer,
      hearsBackground: () => element.keyboard === 'window',
      update: () => host.update(),
      withBoxes: (work) => host.withBoxes(work),
    });
    const { director } = this.focusing;
    this.devices = new StageDevices(
      host,
      director,
      new ActionRouter(pipeline.scenes, director, (...details) =>
        announceAction(element, ...details),
      ),
    );
    this.held = this.devices.held;
    this.pointers = new PointerRouter(pipeline, director, {
      defaultPlayer: keyboardPlayer,
      announce: (node, input) => elementOf(node).dispatchEvent(new HudPointerEvent(input)),
      click: (node, input) => fireClick(elementOf(node), input.player, input),
    });
    this.pointerSource = new PointerSource({
      element,
      surface,
      router: this.pointers,
      dragThreshold: () => element.dragThreshold,
      prepare: () => {
        host.update();
        return host.toClient();
      },
      boxOf: (event) => {
        const node = sourceOf(event);
        return node?.parent && node.scene?.pipeline === pipeline ? elementOf(node) : undefined;
      },
      pressedBackdrop: () => {
        if (!this.focusing.page.isOwned) this.focusing.resume('insistent');
      },
      isHit: (widget, { solid }) => !!solid && elementOf(solid) === widget,
      routed: () => this.#showCursor(),
    });
  }

  get actions(): Iterable<string> {
    return this.devices.maps.actions;
  }

  listen(signal: AbortSignal): void {
    const { host, held, focusing } = this;
    const { element } = host;
    noteClosedRoots(element);
    this.devices.listen(signal);
    this.pointerSource.listen(signal);
    focusing.page.listen(signal);
    const keyboard = {
      element,
      held,
      hearsBackground: () => element.keyboard === 'window' || focusing.page.isOwned,
      tab: (backwards: boolean) => this.devices.reach.isOpen && focusing.tab(backwards),
    };
    listenToKeyboard(keyboard, signal);
  }

  /** The page shows or hides the stage. A hidden one could not take the page's focus, and now does. */
  setShown(isShown: boolean): void {
    const { reach } = this.devices;
    if (isShown === reach.isShown) return;
    reach.isShown = isShown;
    if (isShown) this.focusing.resume('polite');
  }

  /** Looks again at what the pointers are over, and at whether what they hold is still there. */
  refresh(hasViewportChanged: boolean): void {
    this.pointerSource.refresh(hasViewportChanged);
    this.#showCursor();
  }

  focus(node: WidgetNode, player = this.held.playerOf(KEYBOARD)): void {
    checkPlayer('focus', player);
    this.host.update();
    this.focusing.director.focus(node, player, 'code');
  }

  blur(node: WidgetNode): void {
    const { director, page } = this.focusing;
    this.host.update();
    for (const player of director.players) {
      if (director.focusOf(player) !== node) continue;
      director.blur(player);
      if (player === this.held.playerOf(KEYBOARD)) page.release();
    }
  }

  tab(backwards: boolean): boolean {
    this.host.update();
    return this.focusing.tab(backwards);
  }

  navigate(from: WidgetNode, heading: Heading): void {
    const player = this.held.playerOf(KEYBOARD);
    this.host.update();
    if (!from.scene) return;
    this.focusing.director.focus(navigate(from, heading, player), player, 'navigation');
  }

  focusabilityChanged(): void {
    this.focusing.director.invalidate();
    this.host.pipeline.requestFrame();
  }

  displaced(node: WidgetNode): void {
    this.focusing.displaced(node);
  }

  offerFocus(node: WidgetNode): void {
    this.focusing.director.offer(node);
    this.host.pipeline.requestFrame();
  }

  sceneOpened(scene: Scene): void {
    const { director } = this.focusing;
    const { player, passive } = scene.values;
    if (player !== undefined && !passive) director.addPlayer(player);
    // A frame may come while the page is being parsed, and the scenes after it are not newcomers.
    director.sceneOpened(scene, this.host.hasDrawn && document.readyState !== 'loading');
    this.host.pipeline.requestFrame();
  }

  /** Boxes inherit it, and the stage shows it while it has a pointer captured. */
  #showCursor(): void {
    const { cursor } = this.pointers;
    if (cursor === this.#cursor) return;
    this.#cursor = cursor;
    this.host.element.style.setProperty('cursor', cursor === 'default' ? '' : cursor);
  }
}
