import { html, nothing, type TemplateResult } from 'lit';
import { backgroundBar, backgroundHint } from '../background/background-bar.js';
import type { Place } from '../document/element-edits.js';
import { isPrefab } from '../preview/pattern.js';
import { define } from '../shell/define.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { shortcutText } from '../shell/shortcuts.js';
import { controls } from '../shell/theme.js';
import { Board } from './board.js';
import { viewportCommands } from './commands.js';
import { DockDialog } from './docks/dock-dialog.js';
import { dropMarks } from './drop-marks.js';
import { KeyInput } from './key-input.js';
import { Modes, PLAY_KEY } from './modes.js';
import { overlay } from './overlay.js';
import { PointerInput } from './pointer-input.js';
import { prefabBar } from './prefab-bar.js';
import { reveal } from './revealing.js';
import { toolbar } from './toolbar.js';
import { viewportStyles } from './viewport-styles.js';

const KEYS_HELP =
  'N selects the next widget, and Enter the first inside it. Arrows move it, and resize it with Ctrl. R rotates it, and D docks it.';

/**
 * Shows the preview's stage, and lets the user arrange what is on it.
 *
 * @internal
 */
export class EditorViewport extends EditorPanel {
  static override styles = [controls, ...viewportStyles];

  protected readonly topics = ['files', 'text', 'selection', 'mode', 'preview'] as const;
  private board!: Board;
  #pointer!: PointerInput;
  #keys!: KeyInput;
  #modes!: Modes;
  #docks!: DockDialog;
  #stops: (() => void)[] = [];
  #isAwaitingStage = false;

  get surface(): HTMLElement {
    return this.renderRoot.querySelector<HTMLElement>('.surface')!;
  }

  override focus(): void {
    this.surface.focus({ preventScroll: true });
  }

  /** Shows where something that is dragged over it from another panel would go. */
  showDrop(place: Place | undefined): void {
    this.#pointer.marks = place ? dropMarks(this.board, place) : {};
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) this.#setUp();
    const { topics } = this.session;
    const resizes = new ResizeObserver(() => this.#measure());
    void this.updateComplete.then(() => this.isConnected && resizes.observe(this.surface));
    this.#stops = [
      () => resizes.disconnect(),
      // What a gesture measured at its start no longer holds.
      topics.on(['text', 'mode'], this.#pointer.cancel),
      topics.on(['mode'], () => this.#modes.follow()),
      topics.on(['selection'], () => this.#revealSelection()),
      topics.on(['preview'], () => void this.#awaitStage()),
    ];
    this.#modes.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops) stop();
    this.#pointer.cancel();
    this.#modes.stop();
  }

  protected override willUpdate(): void {
    this.board.view.apply();
  }

  protected override render(): TemplateResult {
    const { board } = this;
    const { mode } = this.session;
    const isPlaying = mode === 'play';
    const tip = isPlaying ? `Playing. ${shortcutText(PLAY_KEY)} stops.` : backgroundHint(board);
    return html`
      ${toolbar(board, this.#modes)} ${mode === 'background' ? backgroundBar(board) : nothing}
      ${isPrefab(this.session.scene) ? prefabBar(this.preview) : nothing}
      <div
        class="surface ${isPlaying ? 'playing' : ''}"
        role="application"
        aria-label="Viewport"
        aria-description=${tip || KEYS_HELP}
        tabindex="0"
        @keydown=${this.#onKeyDown}
        @keyup=${this.#onKeyUp}
        @blur=${() => (this.#pointer.isSpaceHeld = false)}
      >
        <slot></slot>
        ${this.hasUpdated && !isPlaying ? this.#renderOverlay() : nothing}
        ${tip ? html`<p class="tip">${tip}</p>` : nothing}
      </div>
      ${this.#docks.render()}
    `;
  }

  protected override firstUpdated(): void {
    // Another update may not be asked for from inside this one.
    queueMicrotask(() => {
      this.#measure();
      void this.#awaitStage();
    });
  }

  protected override updated(): void {
    const { cursor, pointing } = this.#pointer;
    const { style } = this.surface;
    style.cursor = cursor;
    const readout = this.renderRoot.querySelector<HTMLElement>('.readout');
    readout?.style.setProperty('--x', `${pointing?.inView.x ?? 0}px`);
    readout?.style.setProperty('--y', `${pointing?.inView.y ?? 0}px`);
  }

  #setUp(): void {
    const board = (this.board = new Board(this.session, this.preview, this));
    this.#pointer = new PointerInput(board);
    this.#keys = new KeyInput(board);
    this.#modes = new Modes(board);
    this.#docks = new DockDialog(board);
    this.session.commands.add(...viewportCommands(board, this.#modes, this.#docks));
  }

  #renderOverlay(): TemplateResult {
    const pointer = this.#pointer;
    const { readout, isRefused } = pointer.marks;
    return html`
      <svg
        class="overlay"
        aria-hidden="true"
        @pointerdown=${pointer.onDown}
        @pointermove=${pointer.onMove}
        @pointerup=${pointer.onUp}
        @pointercancel=${pointer.cancel}
        @pointerleave=${pointer.onLeave}
        @dblclick=${pointer.onDoubleClick}
        @wheel=${pointer.onWheel}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        ${overlay(this.board, pointer.marks, pointer.isDragging)}
      </svg>
      ${readout ? html`<p class="readout ${isRefused ? 'refused' : ''}">${readout}</p>` : nothing}
    `;
  }

  #revealSelection(): void {
    const node = this.session.selection.at(-1);
    if (node && this.session.mode !== 'play') reveal(this.board.place(node)?.widget);
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    this.board.view.room = { width, height };
  }

  /** A picture, a font or a model that arrives late changes what there is to draw. */
  async #awaitStage(): Promise<void> {
    if (this.#isAwaitingStage || this.#pointer.isDragging) return;
    this.#isAwaitingStage = true;
    await this.preview.stage.settled;
    this.#isAwaitingStage = false;
    this.requestUpdate();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (this.session.mode === 'play') {
      // The scene's keys are not the editor's shortcuts.
      const isTheScenes = !event.ctrlKey && !event.metaKey && !/^F\d+$/.test(event.key);
      if (isTheScenes) event.stopPropagation();
    } else if (event.key === ' ') {
      this.#pointer.isSpaceHeld = true;
      event.preventDefault();
    } else if (this.#keys.handle(event)) event.preventDefault();
  };

  readonly #onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ' ') this.#pointer.isSpaceHeld = false;
  };
}

define('hud-editor-viewport', EditorViewport);
