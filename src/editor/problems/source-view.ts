import { css, html, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { spliceBetween } from '../document/splice.js';
import type { TextFile } from '../document/text-file.js';
import type { FileKind } from '../files/home.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { controls } from '../shell/theme.js';
import { lineAt, offsetInFile, withPlainBreaks } from './lines.js';

const LINE_HEIGHT = 18;

const styles = css`
  :host {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    background: var(--field);
  }
  pre,
  textarea {
    margin: 0;
    padding: 6px 10px;
    border: 0;
    border-radius: 0;
    font:
      12px / ${LINE_HEIGHT}px ui-monospace,
      monospace;
  }
  pre {
    min-width: 44px;
    padding-bottom: 40px;
    overflow: hidden;
    border-right: 1px solid var(--line);
    color: var(--muted);
    text-align: end;
  }
  textarea {
    resize: none;
    tab-size: 2;
  }
  textarea:focus-visible {
    outline-width: 1px;
    outline-offset: -1px;
  }
  .files {
    position: absolute;
    top: -28px;
    right: 8px;
    display: flex;
    gap: 2px;
  }
`;

/**
 * The text of the open files, to read and to mend.
 *
 * @internal
 */
export class EditorSource extends EditorPanel {
  static override styles = [controls, styles];

  protected readonly topics = ['text', 'files', 'mode', 'selection'] as const;
  /** While its tab is behind another, it does no work. */
  @property({ attribute: false }) isShowing = false;
  @state() private kind: FileKind = 'scene';
  @query('textarea') private field!: HTMLTextAreaElement | null;
  /** Keystrokes are one step until a line ends or the caret is put elsewhere. */
  #gesture = {};
  #revealed: number | undefined;

  get #file(): TextFile {
    return (this.kind === 'skin' ? this.session.skin : undefined) ?? this.session.scene;
  }

  /** Selects a line, and takes focus. */
  async showLine(kind: FileKind, line: number): Promise<void> {
    this.kind = kind;
    await this.updateComplete;
    const field = this.field!;
    const lines = field.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const text = lines[line - 1] ?? '';
    field.focus();
    field.setSelectionRange(start + text.search(/\S|$/), start + text.length);
    this.#scrollTo(line);
  }

  protected override shouldUpdate(): boolean {
    return this.isShowing;
  }

  protected override render(): TemplateResult {
    const { text } = this.#file;
    const kind = this.#file === this.session.skin ? 'skin' : 'scene';
    const numbers = Array.from({ length: lineAt(text, text.length) }, (_, index) => index + 1);
    const button = (each: FileKind, label: string): TemplateResult => html`
      <button class="quiet" aria-pressed=${each === kind} @click=${() => (this.kind = each)}>
        ${label}
      </button>
    `;
    return html`
      <pre aria-hidden="true">${numbers.join('\n')}</pre>
      <textarea
        aria-label="Source of the ${kind}"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        ?readonly=${this.session.isLocked}
        @input=${this.#onInput}
        @keydown=${this.#onKey}
        @pointerdown=${() => (this.#gesture = {})}
        @blur=${() => (this.#gesture = {})}
        @scroll=${() => (this.renderRoot.querySelector('pre')!.scrollTop = this.field!.scrollTop)}
      ></textarea>
      <div class="files" role="group" aria-label="File" ?hidden=${!this.session.skin}>
        ${button('scene', 'Scene')} ${button('skin', 'Skin')}
      </div>
    `;
  }

  protected override updated(): void {
    const field = this.field!;
    const text = withPlainBreaks(this.#file.text);
    if (field.value !== text) {
      const { start, text: added } = spliceBetween(field.value, text);
      const caret = field.matches(':focus') ? start + added.length : 0;
      const { scrollTop } = field;
      field.value = text;
      field.setSelectionRange(caret, caret);
      field.scrollTop = scrollTop;
    }
    const node = this.#file === this.session.scene ? this.session.selection.at(-1) : undefined;
    if (node && node.key !== this.#revealed && !field.matches(':focus'))
      this.#scrollTo(lineAt(this.#file.text, node.start));
    this.#revealed = node?.key;
  }

  #scrollTo(line: number): void {
    this.field!.scrollTop = (line - 3) * LINE_HEIGHT;
  }

  /** A field has only one kind of line break, so only what was typed is taken from it. */
  readonly #onInput = (): void => {
    const file = this.#file;
    const typed = spliceBetween(withPlainBreaks(file.text), this.field!.value);
    const splice = {
      start: offsetInFile(file.text, typed.start),
      end: offsetInFile(file.text, typed.end),
      text: typed.text.replaceAll('\n', file.newline),
    };
    this.session.edit('Edit source', () => file.apply([splice]), { gesture: this.#gesture });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (/^(Enter|Arrow|Page|Home|End)/.test(event.key)) this.#gesture = {};
    // The field's own history knows nothing of the other panels' edits.
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    this.session.commands.run(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  };
}
