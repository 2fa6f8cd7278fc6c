import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { define } from '../shell/define.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { anchorPad, flagControl, keywordControl } from './choices.js';
import { type FieldOptions, refusalOf, sentenceOf } from './field-options.js';
import { fieldStyles } from './field-styles.js';
import { addTo, paceOf, scrub } from './numbers.js';
import { swatch } from './swatch.js';

const GRIP = 'M5 4.5 1.5 8 5 11.5M11 4.5 14.5 8 11 11.5';
const ARROWS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** What has been typed, and for whom: the field may stand for another widget by the time it is left. */
interface Typing {
  readonly text: string;
  readonly options: FieldOptions;
}

/**
 * A control for one value of a `PropertyType`. Typing is handed over on Enter or on leaving.
 *
 * @internal
 */
export class EditorField extends LitElement {
  static override styles = [controls, fieldStyles];

  @property({ attribute: false }) options!: FieldOptions;
  @state() private typing: Typing | undefined;
  @state() private refusal: string | undefined;
  @state() private suggestions: readonly string[] = [];
  #gesture = {};

  /** The box that text is typed in, if its type has one. */
  get textBox(): HTMLInputElement | HTMLTextAreaElement | null {
    return this.renderRoot.querySelector<HTMLInputElement>('.text');
  }

  override focus(): void {
    (this.textBox ?? this.renderRoot.querySelector<HTMLElement>('input, select'))?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Not at once, since its panel is in the middle of rendering.
    queueMicrotask(() => this.#commit());
  }

  protected override willUpdate(): void {
    // A refused value is kept for correcting only while it is about the same thing.
    const refused = this.refusal === undefined ? undefined : this.typing?.options;
    const { label, value } = this.options;
    if (refused && (refused.label !== label || refused.value !== value)) this.#revert();
  }

  protected override render(): TemplateResult {
    const { type, value } = this.options;
    const refusal = this.refusal ?? refusalOf(type, value);
    const role = this.refusal ? 'alert' : nothing;
    return html`
      <div class="line">${this.#renderControls(!!refusal)}</div>
      ${refusal ? html`<p id="refusal" class="refusal" part="refusal" role=${role}>${refusal}</p>` : nothing}
    `;
  }

  get #isNumeric(): boolean {
    const { type, step } = this.options;
    return type?.kind === 'number' || type?.kind === 'length' || step !== undefined;
  }

  #renderControls(isInvalid: boolean): unknown {
    const { options } = this;
    const choose = (value: string | undefined): void => this.#offer(options, value);
    if (options.type?.keywords) return keywordControl(options, choose);
    if (options.type?.kind === 'boolean') return flagControl(options, choose);
    const text = this.#renderText(isInvalid);
    if (options.type?.kind === 'color') return [swatch(options, choose), text];
    if (options.type?.kind === 'anchor') return [anchorPad(options, choose), text];
    if (!this.#isNumeric) return text;
    return [html`<span class="grip" @pointerdown=${this.#scrub}>${icon(GRIP)}</span>`, text];
  }

  #renderText(isInvalid: boolean): TemplateResult {
    const { label, type, value, placeholder, isMixed, isDisabled, isMultiline } = this.options;
    const text = this.typing?.text ?? (isMixed ? '' : (value ?? ''));
    const hint = isMixed ? 'Mixed' : (placeholder ?? '');
    const described = isInvalid ? 'refusal' : nothing;
    if (isMultiline ?? (type?.kind === 'object' || value?.includes('\n'))) {
      return html`<textarea
        class="text"
        rows="1"
        spellcheck="false"
        aria-label=${label}
        aria-invalid=${isInvalid}
        aria-describedby=${described}
        placeholder=${hint}
        .value=${live(text)}
        ?disabled=${isDisabled}
        @input=${this.#type}
        @keydown=${this.#press}
        @blur=${this.#commit}
      ></textarea>`;
    }
    return html`<input
        class="text"
        spellcheck="false"
        autocomplete="off"
        aria-label=${label}
        aria-invalid=${isInvalid}
        aria-describedby=${described}
        list=${this.options.suggestions ? 'suggestions' : nothing}
        placeholder=${hint}
        .value=${live(text)}
        ?disabled=${isDisabled}
        @focus=${this.#enter}
        @input=${this.#type}
        @keydown=${this.#press}
        @blur=${this.#commit}
      />
      <datalist id="suggestions">
        ${this.suggestions.map((each) => html`<option value=${each}></option>`)}
      </datalist>`;
  }

  readonly #enter = (): void => {
    this.#gesture = {};
    this.suggestions = this.options.suggestions?.() ?? [];
    this.textBox?.select();
  };

  readonly #type = (event: Event): void => {
    this.typing = { text: this.textBox!.value, options: this.typing?.options ?? this.options };
    this.refusal = undefined;
    // Choosing a suggestion is no keystroke, and needs no Enter.
    if (!(event instanceof InputEvent)) this.#commit();
  };

  readonly #press = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const direction = this.#isNumeric ? ARROWS[event.key] : undefined;
    const shortcut = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (shortcut === 's') this.#commit();
    if (direction) this.#step(direction * paceOf(event));
    else if (event.key === 'Enter' && !event.shiftKey) this.#commit();
    else if (event.key === 'Escape' && this.typing) this.#revert();
    // With no typing to take back, undo is the editor's. It leaves a text box's own keys alone.
    else if (/^[yz]$/.test(shortcut) && !this.typing)
      this.dispatchEvent(new KeyboardEvent(event.type, event));
    else return;
    event.preventDefault();
  };

  readonly #commit = (): void => {
    if (!this.typing || this.refusal) return;
    const { text, options } = this.typing;
    this.#offer(options, text.trim() === '' ? undefined : text);
  };

  #revert(): void {
    this.typing = this.refusal = undefined;
  }

  #offer(options: FieldOptions, value: string | undefined, gesture?: object): void {
    this.refusal = refusalOf(options.type, value);
    if (this.refusal) return;
    try {
      options.onChange(value, gesture);
      this.typing = undefined;
    } catch (thrown) {
      this.refusal = sentenceOf(thrown);
    }
    // A change that was not carried out must not stay in the control.
    this.requestUpdate();
  }

  /** A number some steps from the one that shows, unless the type has no such value. */
  #stepped(from: string, steps: number): string | undefined {
    const { type, placeholder = '', step = 1 } = this.options;
    const value = addTo(from || placeholder, steps * step);
    return refusalOf(type, value) ? undefined : value;
  }

  #step(steps: number): void {
    const value = this.#stepped(this.textBox!.value, steps);
    if (value !== undefined) this.#offer(this.options, value, this.#gesture);
  }

  readonly #scrub = (press: PointerEvent): void => {
    const { options } = this;
    if (press.button !== 0 || options.isDisabled) return;
    const from = this.textBox!.value;
    this.focus();
    scrub(press, {
      move: (steps) => {
        const text = this.#stepped(from, steps);
        if (text === undefined) return;
        this.typing = { text, options };
        this.refusal = undefined;
        options.onTry?.(text);
      },
      end: (isKept) => {
        options.onTry?.(undefined);
        if (isKept) this.#commit();
        else this.#revert();
      },
    });
  };
}

define('hud-editor-field', EditorField);

/** The field that suits a type: a number, a colour, an anchor, a keyword, a flag or text. */
export function field(options: FieldOptions): TemplateResult {
  return html`<hud-editor-field .options=${options}></hud-editor-field>`;
}
