import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Scope } from '../../index.js';
import { define } from '../shell/define.js';
import { controls } from '../shell/theme.js';
import { type Binding, readBinding, spellBinding, tryBinding } from './binding.js';
import { pickerStyles } from './picker-styles.js';
import { sampleOf, type StoreField } from './sources.js';

/** What the picker is opened for. */
export interface PickRequest {
  readonly title: string;
  /** What its main button says. */
  readonly verb: string;
  /** The binding as it stands. */
  readonly written: string;
  readonly fields: readonly StoreField[];
  readonly formats: Scope['formats'] | undefined;
  readonly canNegate: boolean;
  readonly onPick: (binding: string) => void;
}

const MAX_LISTED = 500;
const EXAMPLES: Readonly<Record<string, string[]>> = {
  number: ['number', 'number:2'],
  eq: ['eq:0'],
  gt: ['gt:0'],
  lt: ['lt:1'],
};

/**
 * A dialog that builds a binding from the fields of the stores in reach.
 *
 * @internal
 */
export class BindingPicker extends LitElement {
  static override styles = [controls, pickerStyles];

  @state() private request: PickRequest | undefined;
  @state() private binding: Binding = readBinding('');
  @state() private query = '';

  async open(request: PickRequest): Promise<void> {
    this.request = request;
    this.binding = readBinding(request.written);
    this.query = '';
    await this.updateComplete;
    this.#dialog.showModal();
    this.renderRoot.querySelector('input')!.select();
    this.updated();
  }

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  get #matches(): StoreField[] {
    const query = this.query.toLowerCase();
    const fields = this.request?.fields ?? [];
    return fields.filter(({ address }) => address.toLowerCase().includes(query));
  }

  /** A part of a name stands for the first field that has it. A whole address may be one that only the game has. */
  get #chosen(): Binding {
    const { binding, query } = this;
    const isWhole = !query || /:./.test(binding.address);
    const isListed = this.#matches.some(({ address }) => address === binding.address);
    const address = isWhole || isListed ? undefined : this.#matches[0]?.address;
    return { ...binding, address: address ?? binding.address };
  }

  protected override render(): TemplateResult {
    // The editor's shortcuts must not reach what lies behind.
    const keepKeys = (event: Event): void => event.stopPropagation();
    return html`<dialog aria-labelledby="title" @keydown=${keepKeys}>
      ${this.request ? this.#renderForm(this.request) : nothing}
    </dialog>`;
  }

  protected override updated(): void {
    this.renderRoot.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  }

  #renderForm({ title, verb, fields, formats, canNegate }: PickRequest): TemplateResult {
    const chosen = this.#chosen;
    const matches = this.#matches;
    const listed = matches.slice(0, MAX_LISTED);
    const active = listed.findIndex(({ address }) => address === chosen.address);
    const { result, refusal } = chosen.address ? tryBinding(chosen, fields, formats) : {};
    const names = [...new Set(formats?.keys())].flatMap((name) => EXAMPLES[name] ?? name);
    const input = ({ target }: Event) => target as HTMLInputElement;
    return html`<form @submit=${this.#submit}>
      <h2 id="title">${title}</h2>
      <input
        role="combobox"
        aria-label="Field"
        aria-expanded="true"
        aria-controls="fields"
        aria-activedescendant=${active < 0 ? nothing : `field-${active}`}
        placeholder="Search, or type Store:path"
        spellcheck="false"
        .value=${live(this.binding.address)}
        @input=${(event: Event) => this.#change({ address: (this.query = input(event).value) })}
        @keydown=${this.#step}
      />
      <div id="fields" role="listbox" aria-label="Fields" tabindex="-1">
        ${listed.map((field, index) => this.#renderField(field, index, index === active))}
      </div>
      ${this.#renderHint(fields.length, matches.length)}
      <div class="line">
        <label class="wide">
          Format
          <input
            list="formats"
            placeholder="none"
            spellcheck="false"
            .value=${live(chosen.formats)}
            @input=${(event: Event) => this.#change({ formats: input(event).value })}
          />
        </label>
        <datalist id="formats">
          ${names.map((name) => html`<option value=${name}></option>`)}
        </datalist>
        <label ?hidden=${!canNegate}>
          <input
            type="checkbox"
            .checked=${live(chosen.isNegated)}
            @change=${(event: Event) => this.#change({ isNegated: input(event).checked })}
          />
          Negate
        </label>
      </div>
      <div class="line">
        <output aria-label="Result" class=${refusal ? 'refusal' : 'sample wide'}>
          ${refusal ?? (result && `= ${result}`)}
        </output>
        <button type="button" @click=${() => this.#dialog.close()}>Cancel</button>
        <button class="primary" ?disabled=${!result}>${verb}</button>
      </div>
    </form>`;
  }

  #renderField({ address, value }: StoreField, index: number, isActive: boolean): TemplateResult {
    return html`<div
      id="field-${index}"
      role="option"
      aria-label=${address}
      aria-description=${sampleOf(value)}
      aria-selected=${isActive}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${() => this.#change({ address })}
      @dblclick=${this.#submit}
    >
      <span>${address}</span><span class="sample" data-text=${sampleOf(value)}></span>
    </div>`;
  }

  #renderHint(known: number, found: number): unknown {
    if (known === 0)
      return html`<p class="hint">No store is in reach. Give the editor sample data.</p>`;
    if (found <= MAX_LISTED) return nothing;
    return html`<p class="hint">${found - MAX_LISTED} more. Type to narrow them down.</p>`;
  }

  #change(change: Partial<Binding>): void {
    this.binding = { ...this.binding, ...change };
  }

  readonly #step = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const listed = this.#matches.slice(0, MAX_LISTED);
    const { address } = this.#chosen;
    const next = listed[listed.findIndex((field) => field.address === address) + by];
    if (next) this.#change({ address: next.address });
  };

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    const { fields, formats, onPick } = this.request!;
    const chosen = this.#chosen;
    if (!chosen.address || tryBinding(chosen, fields, formats).refusal) return;
    this.#dialog.close();
    onPick(spellBinding(chosen));
  };
}

define('hud-editor-binding-picker', BindingPicker);
