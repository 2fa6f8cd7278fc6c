import {
  activeElement,
  eventPath,
  flatContains,
  flatParent,
  isBackground,
  shadowRootsRound,
} from '../dom.js';

export interface PageFocusHost {
  readonly element: HTMLElement;
  /** The page's focus has come to something in the stage, and not from `PageFocus.moveTo`. */
  entered(event: FocusEvent): void;
  /** The user has taken the page's focus out of the stage: to the page or the game, or to a field. */
  left(toBackground: boolean): void;
  /** Whether the focused widget was moved, removed, hidden or disabled, which drops the page's focus. */
  wasDisplaced(): boolean;
}

/** What hears of focus for each stage. */
const listeners = new WeakMap<Element, (event: FocusEvent) => void>();
/** The shadow roots round the page's last focus in a stage. Weak, since it may have been removed. */
let watchedRoots: WeakRef<ShadowRoot>[] = [];

/** Tells the stage round a shadow root of focus that moves within that root. */
function relay(event: Event): void {
  let link: Element | null = (event.currentTarget as ShadowRoot).host;
  while (link && !listeners.has(link)) link = flatParent(link);
  if (link) listeners.get(link)!(event as FocusEvent);
}

/** A stage does not hear focus move within the shadow root of a component that is inside it. */
function watchRootsOf(focused: Element): void {
  const roots = shadowRootsRound(focused.shadowRoot ?? focused);
  for (const watched of watchedRoots) {
    const root = watched.deref();
    if (root && !roots.includes(root)) root.removeEventListener('focusin', relay, true);
  }
  for (const root of roots) root.addEventListener('focusin', relay, true);
  watchedRoots = roots.map((root) => new WeakRef(root));
}

/** Keeps the page's one focus with the keyboard player's, for as long as it is the stage's to move. */
export class PageFocus {
  #isOwned = false;
  #isMoving = false;

  constructor(private readonly host: PageFocusHost) {}

  /** Whether the user last put the page's focus in the stage, even if it has since been dropped. */
  get isOwned(): boolean {
    return this.#isOwned;
  }

  listen(signal: AbortSignal): void {
    const { element } = this.host;
    const onOut = ({ relatedTarget }: FocusEvent): void => {
      if (relatedTarget) return;
      // Until the script that caused this has finished, a removal looks like a blur.
      queueMicrotask(() => {
        if (!this.host.wasDisplaced()) this.#leave();
      });
    };
    const onIn = (event: FocusEvent): void => this.#onIn(event);
    element.addEventListener('focusin', onIn, { capture: true, signal });
    listeners.set(element, onIn);
    element.addEventListener('focusout', onOut, { signal });
    const onElsewhere = (event: Event): void => {
      if (!eventPath(event).includes(element)) this.#leave();
    };
    // Focus that moves within one shadow root is not heard outside it.
    for (const root of shadowRootsRound(element)) {
      root.addEventListener('focusin', onElsewhere, { signal });
    }
    window.addEventListener('focusin', onElsewhere, { signal });
    signal.addEventListener('abort', () => {
      this.#isOwned = false;
      listeners.delete(element);
    });
  }

  /**
   * Focuses an element without scrolling the page. An `insistent` move takes focus from anywhere,
   * a `polite` one only from the page or the game, and a `quiet` one only moves what the stage has.
   */
  moveTo(target: HTMLElement, manner: 'insistent' | 'polite' | 'quiet'): void {
    const active = activeElement();
    if (active === target) return;
    const isFree = isBackground(active) && (this.#isOwned || manner === 'polite');
    if (manner !== 'insistent' && !isFree && !flatContains(this.host.element, active)) return;
    this.#quietly(() => HTMLElement.prototype.focus.call(target, { preventScroll: true }));
    this.#isOwned ||= activeElement() === target;
  }

  /** Gives the page's focus back, if the stage has it. */
  release(): void {
    const active = activeElement();
    this.#isOwned = false;
    if (flatContains(this.host.element, active)) HTMLElement.prototype.blur.call(active);
  }

  #onIn(event: FocusEvent): void {
    this.#isOwned = true;
    watchRootsOf(event.composedPath()[0] as Element);
    if (!this.#isMoving) this.host.entered(event);
  }

  #quietly(move: () => void): void {
    const wasMoving = this.#isMoving;
    this.#isMoving = true;
    move();
    this.#isMoving = wasMoving;
  }

  #leave(): void {
    const active = activeElement();
    // When the whole window loses focus, the element keeps it.
    if (!this.#isOwned || flatContains(this.host.element, active)) return;
    this.#isOwned = false;
    this.host.left(isBackground(active));
  }
}
