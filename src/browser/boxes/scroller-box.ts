import { ORIGIN, type Point } from '../../core/geometry/rect.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { eventPath } from '../dom.js';
import { WidgetBox } from './widget-box.js';

const followers = new WeakMap<EventTarget, () => void>();

/** `scroll` fires only in the next frame, and a tool may press what it has scrolled to before that. */
export function followScrolling(press: Event): void {
  for (const target of eventPath(press)) followers.get(target)?.();
}

/**
 * A box that really scrolls. One write moves all the boxes inside it, and when a screen reader or
 * a test tool scrolls something into view, the widget follows.
 */
export class ScrollerBox extends WidgetBox {
  readonly #spacer = document.createElement('div');
  #wanted = ORIGIN;
  /** Where the element came to rest, which the browser rounds. */
  #written = ORIGIN;

  constructor(element: HTMLElement, node: WidgetNode, onScrolled: (position: Point) => void) {
    super(element, node);
    const follow = (): void => {
      const { scrollLeft: x, scrollTop: y } = element;
      // Hiding or moving an element rewinds it, and that is nobody's wish.
      const isRewound = x === 0 && y === 0 && !element.checkVisibility();
      if (isRewound || (x === this.#written.x && y === this.#written.y)) return;
      this.#written = { x, y };
      onScrolled(this.#written);
    };
    followers.set(element, follow);
    element.addEventListener('scroll', follow);
  }

  override write(): void {
    super.write();
    const { element, node } = this;
    const { extent } = node.layout;
    this.#spacer.style.width = `${extent.width}px`;
    this.#spacer.style.height = `${extent.height}px`;
    if (!this.#spacer.isConnected) element.shadowRoot?.append(this.#spacer);
    // Scrolling makes the browser lay the page out, so a view that has never moved is left alone.
    if (node.scroll === ORIGIN && this.#wanted === ORIGIN) return;
    this.#wanted = node.scroll;
    element.scrollTo({ left: node.scroll.x, top: node.scroll.y, behavior: 'instant' });
    this.#written = { x: element.scrollLeft, y: element.scrollTop };
  }
}
