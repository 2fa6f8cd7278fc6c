import { css, LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';

const KEY_STEP = 16;

/**
 * The line between two parts of the window. It sets the size of one of them, as a custom property
 * of its own parent.
 *
 * @internal
 */
export class EditorSplitter extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      z-index: 2;
      outline: none;
      background: var(--line);
      cursor: row-resize;
      touch-action: none;
    }
    :host([aria-orientation='vertical']) {
      cursor: col-resize;
    }
    :host::after {
      content: '';
      position: absolute;
      inset: -2px;
    }
    :host(:is(:hover, :focus-visible))::after {
      background: var(--accent);
    }
  `;

  /** The side of the line on which the part lies. */
  @property() side: 'left' | 'right' | 'top' | 'bottom' = 'left';
  @property() variable = '';
  @property({ type: Number }) size = 0;
  @property({ type: Number }) min = 120;
  @property({ type: Number }) max = 720;
  /** The size, less the pointer's place along the axis on which it grows. */
  #grip: number | undefined;

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      this.setPointerCapture(event.pointerId);
      this.#grip = this.#shownSize() - this.#along(event.clientX, event.clientY);
    });
    this.addEventListener('pointermove', ({ clientX, clientY }) => {
      if (this.#grip !== undefined) this.#resize(this.#grip + this.#along(clientX, clientY));
    });
    this.addEventListener('lostpointercapture', () => (this.#grip = undefined));
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    this.role = 'separator';
    this.tabIndex = 0;
    this.ariaOrientation = ['left', 'right'].includes(this.side) ? 'vertical' : 'horizontal';
    this.ariaValueMin = String(this.min);
    this.ariaValueMax = String(this.max);
    this.ariaValueNow = String(this.size);
    this.parentElement?.style.setProperty(this.variable, `${this.size}px`);
  }

  #along(x: number, y: number): number {
    return { left: x, right: -x, top: y, bottom: -y }[this.side];
  }

  /** A small window may give the part less than its size. */
  #shownSize(): number {
    const isBefore = this.side === 'left' || this.side === 'top';
    const part = (isBefore ? this.previousElementSibling : this.nextElementSibling) as HTMLElement;
    return this.ariaOrientation === 'vertical' ? part.offsetWidth : part.offsetHeight;
  }

  #resize(size: number): void {
    this.size = Math.round(Math.min(this.max, Math.max(this.min, size)));
  }

  #onKey(event: KeyboardEvent): void {
    const changes: Record<string, number> = {
      ArrowLeft: this.#along(-KEY_STEP, 0),
      ArrowRight: this.#along(KEY_STEP, 0),
      ArrowUp: this.#along(0, -KEY_STEP),
      ArrowDown: this.#along(0, KEY_STEP),
      Home: -Infinity,
      End: Infinity,
    };
    const change = changes[event.key];
    if (change === undefined) return;
    event.preventDefault();
    this.#resize(this.#shownSize() + change);
  }
}
