import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { indexAfterKey } from '../shell/focus.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { FILE_ICONS } from './file-icons.js';
import type { FileKind } from './home.js';

export interface OpenItem {
  readonly group: string;
  readonly kind: FileKind;
  readonly name: string;
  readonly remark?: string;
  open(): unknown;
  discard?(): void;
}

const styles = css`
  input {
    width: 100%;
    height: 28px;
  }
  .items {
    height: min(420px, 55vh);
    margin-top: 4px;
    overflow-y: auto;
  }
  h3 {
    margin: 12px 8px 4px;
  }
  .row {
    display: flex;
  }
  button.item {
    flex: 1;
    gap: 8px;
    justify-content: start;
    height: 26px;
    padding: 0 8px;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .icon,
  .remark {
    color: var(--muted);
  }
  .remark {
    margin-left: auto;
  }
`;

/**
 * The files that can be opened, with a field that narrows them down. It fires `choose`.
 *
 * @internal
 */
export class EditorOpenList extends LitElement {
  static override styles = [controls, styles];
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  @property({ attribute: false }) items: readonly OpenItem[] = [];
  @state() private filter = '';
  /** Discarding takes a second press. */
  @state() private doomed: OpenItem | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // The dialog looks for the field to focus before an update would have run.
    this.performUpdate();
  }

  protected override render(): TemplateResult {
    const words = this.filter.toLowerCase().split(/\s+/);
    const items = this.items.filter(({ name }) =>
      words.every((word) => name.toLowerCase().includes(word)),
    );
    const rows = items.map((item, index) => [
      item.group === items[index - 1]?.group ? nothing : html`<h3>${item.group}</h3>`,
      this.#row(item),
    ]);
    return html`
      <div @keydown=${this.#onKey}>
        <input
          aria-label="Find a file"
          placeholder="Find a file"
          spellcheck="false"
          @input=${({ target }: Event) => (this.filter = (target as HTMLInputElement).value)}
        />
        <div class="items">${items.length > 0 ? rows : html`<p class="hint">No files.</p>`}</div>
      </div>
    `;
  }

  #row(item: OpenItem): TemplateResult {
    const choose = (): boolean => this.dispatchEvent(new CustomEvent('choose', { detail: item }));
    const label = this.doomed === item ? 'Discard for good' : 'Discard';
    const discard = html`
      <button class="quiet" aria-label="${label}: ${item.name}" @click=${() => this.#discard(item)}>
        ${label}
      </button>
    `;
    return html`
      <div class="row">
        <button class="quiet item" @click=${choose}>
          ${icon(FILE_ICONS[item.kind])}<span class="name">${item.name}</span>
          <span class="remark">${item.remark}</span>
        </button>
        ${item.discard ? discard : nothing}
      </div>
    `;
  }

  #discard(item: OpenItem): void {
    if (this.doomed === item) {
      item.discard?.();
      this.items = this.items.filter((each) => each !== item);
      this.focus();
    }
    this.doomed = item;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const stops = [...this.renderRoot.querySelectorAll<HTMLElement>('input, .item')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (/^Arrow(Up|Down)$/.test(event.key))
      stops[indexAfterKey(event.key, at, stops.length, 'column')!]!.focus();
    else return;
    event.preventDefault();
  };
}
