import { drawnFieldOwner, writeAttribute } from '../../browser/dom.js';
import { PageFocus } from '../../browser/input/page-focus.js';
import { type FocusChange, FocusDirector } from '../../core/input/focus-director.js';
import { canFocus, firstFocusable, nextInOrder } from '../../core/input/focus-order.js';
import { contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Pipeline } from '../../core/tree/pipeline.js';
import { coreOf, elementOf, widgetCoreOf } from '../base/widget-core.js';
import { HudFocusEvent } from '../events.js';

export interface StageFocusHost {
  readonly element: HTMLElement;
  readonly pipeline: Pipeline;
  keyboardPlayer(): number;
  /** Whether keys still arrive while the page's focus is on its body or on the game. */
  hearsBackground(): boolean;
  update(): void;
  /** Runs `work` once the boxes are there to be focused: now, or at the end of a frame under way. */
  withBoxes(work: () => void): void;
}

const MANNERS = {
  pointer: 'insistent',
  code: 'insistent',
  navigation: 'polite',
  scene: 'polite',
  recovery: 'quiet',
} as const;

/** The value of `inert` on a scene that is so only because a modal scene covers it. */
const COVERED = 'covered';

/** Joins the players' focus to the page: its events, its one focus, Tab, and what a modal covers. */
export class StageFocus {
  readonly director: FocusDirector;
  readonly page: PageFocus;
  /** Each is told the keyboard's focus when that moves, or when what can have it may have changed. */
  readonly watchers = new Set<(focused: WidgetNode | undefined) => void>();
  #wasDisplaced = false;
  #hadBareModal = false;

  constructor(private readonly host: StageFocusHost) {
    this.director = new FocusDirector(host.pipeline.scenes, (change) => this.#announce(change));
    this.page = new PageFocus({
      element: host.element,
      entered: (event) => this.#follow(event),
      left: (toBackground) => this.#onLeft(toBackground),
      wasDisplaced: () =>
        this.#wasDisplaced || this.director.isStale || host.element.getClientRects().length === 0,
    });
  }

  displaced(node: WidgetNode): void {
    this.director.invalidate();
    if (contains(node, this.director.focusOf(this.host.keyboardPlayer())))
      this.#wasDisplaced = true;
  }

  /** Brings focus into line with a tree that has changed. */
  validate(): void {
    this.#coverScenes();
    this.director.validate();
    const player = this.host.keyboardPlayer();
    const isBareModal =
      !this.director.focusOf(player) && this.director.activeScene(player)?.values.modal;
    this.#mirror(isBareModal && !this.#hadBareModal ? 'polite' : 'quiet');
    this.#hadBareModal = !!isBareModal;
    this.#tellWatchers();
  }

  /** Takes the page's focus again, for a stage that has come into view or has been pressed. */
  resume(manner: 'polite' | 'insistent'): void {
    const player = this.host.keyboardPlayer();
    if (this.director.activeScene(player)?.values.modal && !this.director.focusOf(player)) {
      this.director.enter(player);
    }
    this.#mirror(manner);
  }

  /** Tab moves within a scene and wraps in a modal one. At the ends, the browser takes it on. */
  tab(backwards: boolean): boolean {
    const player = this.host.keyboardPlayer();
    const from = this.director.focusOf(player);
    const scene = this.director.activeScene(player);
    if (!scene || (!this.page.isOwned && !from)) return false;
    const stopFrom = (start: WidgetNode | undefined): WidgetNode | undefined => {
      let node = start;
      while (node && elementOf(node).getAttribute('tabindex') === '-1')
        node = nextInOrder(node, player, backwards);
      return node;
    };
    let next = stopFrom(from && nextInOrder(from, player, backwards));
    if (scene.values.modal) next ??= stopFrom(firstFocusable(scene.root, player, backwards));
    return this.director.focus(next, player, 'navigation') || scene.values.modal;
  }

  #announce({ player, from, to, cause }: FocusChange): void {
    const [left, entered] = [from && elementOf(from), to && elementOf(to)];
    if (player === this.host.keyboardPlayer())
      this.#mirror(to || cause !== 'code' ? MANNERS[cause] : 'polite');
    if (from === to) return;
    this.#tellWatchers();
    left?.dispatchEvent(new HudFocusEvent('hud-blur', player, entered ?? null));
    entered?.dispatchEvent(new HudFocusEvent('hud-focus', player, left ?? null));
  }

  #tellWatchers(): void {
    const focused = this.director.focusOf(this.host.keyboardPlayer());
    for (const watcher of this.watchers) watcher(focused);
  }

  /** A modal scene with nothing to focus takes the page's focus itself, so that keys still arrive. */
  #mirror(manner: (typeof MANNERS)[keyof typeof MANNERS]): void {
    this.host.withBoxes(() => {
      const player = this.host.keyboardPlayer();
      const scene = this.director.activeScene(player);
      const node = this.director.focusOf(player) ?? (scene?.values.modal ? scene.root : undefined);
      if (node) this.page.moveTo(coreOf(node).focusTarget, manner);
      this.#wasDisplaced = false;
    });
  }

  /** A click beside the stage does not get the player out of a modal scene. A field of the page does. */
  #onLeft(toBackground: boolean): void {
    const player = this.host.keyboardPlayer();
    if (toBackground && this.host.hearsBackground()) return;
    if (toBackground && this.director.activeScene(player)?.values.modal) this.#mirror('polite');
    else this.director.blur(player);
  }

  #follow(event: FocusEvent): void {
    this.host.update();
    const player = this.host.keyboardPlayer();
    const node = widgetCoreOf(drawnFieldOwner(event) ?? event.composedPath()[0])?.node;
    // A window that regains focus says so again, and that must not scroll a view back.
    if (node && node === this.director.focusOf(player)) return;
    if (canFocus(node, player)) this.director.focus(node, player, 'navigation');
    // Tab passes through other players' widgets, and Enter must not click one left behind.
    else if (!node || node.parent) this.director.blur(player);
  }

  #coverScenes(): void {
    const { all } = this.host.pipeline.scenes;
    const covered = all.filter((scene, index) =>
      all.slice(index + 1).some(({ isShowing, isLeaving, values }) => {
        const coversAll = values.player === undefined || values.player === scene.values.player;
        return isShowing && !isLeaving && values.modal && coversAll;
      }),
    );
    for (const scene of all) {
      const element = elementOf(scene.root);
      const written = element.getAttribute('inert');
      if (written === null || written === COVERED)
        writeAttribute(element, 'inert', covered.includes(scene) ? COVERED : undefined);
    }
  }
}
