import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { attributeOf } from '../document/scene-tree.js';
import type { EditorField } from '../fields/field.js';
import { ADD, DELETE, RESET } from '../fields/icons.js';
import type { Command } from '../session/commands.js';
import { define } from '../shell/define.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { fileNameOf } from '../support.js';
import { assignment } from './assignment.js';
import { browserStyles } from './browser-styles.js';
import { OpenSkin } from './open-skin.js';
import { memberOf, SkinModel, textOf } from './skin-model.js';
import { StyleEditor } from './style-editor.js';
import { createStyle, deleteStyle, entryFor, selectedWidgets } from './style-edits.js';
import { styleList } from './style-list.js';
import { Swatches } from './swatches.js';
import { tokenList } from './token-list.js';

const ICONS = {
  new: ADD,
  derive: 'M4 2.5v6a2 2 0 0 0 2 2h7M10.5 8l2.5 2.5-2.5 2.5',
  delete: DELETE,
  revert: RESET,
};

/**
 * Shows and edits the open skin's styles and tokens.
 *
 * @internal
 */
export class EditorStyles extends EditorPanel {
  static override styles = [controls, browserStyles];

  protected readonly topics = ['files', 'text', 'selection', 'mode'] as const;
  @state() private showsTokens = false;
  @state() private filter = '';
  readonly #swatches = new Swatches(() => this.requestUpdate());
  #skin!: OpenSkin;
  #editor!: StyleEditor;
  /** The widget whose style was last shown, and the style that was last scrolled to. */
  #followed: number | undefined;
  #revealed = '';
  #drawnWith: unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    this.#skin = OpenSkin.of(this.session);
    this.#skin.loadListeners.add(() => this.requestUpdate());
    this.#editor = new StyleEditor(this, this.#skin, this.#swatches);
    this.session.commands.add(...this.#commands());
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#skin.loaded;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    this.#swatches.follow(this.session.skin);
    const model = this.#skin.state;
    const [widget] = selectedWidgets(this.session);
    if (!(model instanceof SkinModel) || widget?.key === this.#followed) return;
    this.#followed = widget?.key;
    if (!widget || this.matches(':focus-within')) return;
    const worn = model.merged('widgets').get(entryFor(model, widget) ?? '');
    const style = worn ?? attributeOf(widget, 'look') ?? widget.tag.replace(/^hud-/, '');
    const version = model.versionsOf(style).at(-1);
    if (version) this.#editor.choose(version.name);
  }

  protected override updated(): void {
    const option = this.renderRoot.querySelector<HTMLElement>('[role=option][aria-selected=true]');
    if (option?.offsetParent && option.id !== this.#revealed) {
      this.#revealed = option.id;
      option.scrollIntoView({ block: 'nearest' });
    }
    // The fields' colours and verdicts come from the skin, which may still be on its way.
    void this.#swatches.stage.settled.then(() => {
      const { skin } = this.#swatches;
      if (skin !== this.#drawnWith) this.requestUpdate();
      this.#drawnWith = skin;
    });
  }

  protected override render(): TemplateResult {
    const model = this.#skin.state;
    const { mistakes } = this.#swatches;
    const trouble = typeof model === 'string' ? model : mistakes[0];
    return html`
      ${this.#renderSkin(model instanceof SkinModel ? model : undefined)}
      ${trouble ? html`<p class="trouble" role="alert">${trouble}</p>` : nothing}
      ${model instanceof SkinModel ? this.#renderPages(model) : nothing}
    `;
  }

  #renderSkin(model: SkinModel | undefined): TemplateResult {
    const { skin, commands } = this.session;
    const base = textOf(memberOf(model?.own, 'extends')) ?? 'default';
    const name = skin ? fileNameOf(this.workbench.files.desk.papersOf(skin).name) : 'default';
    return html`<div class="bar">
      <span class="skin">
        <b>${name}</b>
        ${skin ? `extends ${fileNameOf(base)}` : 'is built in'}
      </span>
      <button
        ?disabled=${!commands.isEnabled('style.derive-skin')}
        @click=${() => commands.run('style.derive-skin')}
      >
        Derive a skin
      </button>
    </div>`;
  }

  /** Both stay in the document, since the tokens' colours come from the stage among the styles. */
  #renderPages(model: SkinModel): TemplateResult {
    const editor = this.#editor;
    const { showsTokens } = this;
    const search = ({ target }: Event): string =>
      (this.filter = (target as HTMLInputElement).value);
    return html`
      <div class="bar">
        <button aria-pressed=${showsTokens} @click=${() => (this.showsTokens = !showsTokens)}>
          Tokens
        </button>
        <input
          type="search"
          aria-label="Find a style"
          placeholder="Find a style"
          .value=${this.filter}
          ?disabled=${showsTokens}
          @input=${search}
        />
        ${this.#tool('new')} ${this.#tool('derive')} ${this.#tool(this.#removal)}
      </div>
      ${
        showsTokens
          ? html`<div class="page tokens">${tokenList(this.#skin, this.#swatches)}</div>`
          : styleList(model, this.filter, editor.name, (name) => editor.choose(name))
      }
      <div class="page" ?hidden=${showsTokens}>
        ${editor.render(assignment(this.#skin, editor.name))}
      </div>
    `;
  }

  #tool(name: keyof typeof ICONS): TemplateResult {
    const { commands } = this.session;
    const { id, label } = commands.get(`style.${name}`)!;
    return html`<button
      class="quiet"
      aria-label=${label}
      title=${label}
      ?disabled=${!commands.isEnabled(id) || this.showsTokens}
      @click=${() => commands.run(id)}
    >
      ${icon(ICONS[name])}
    </button>`;
  }

  async #create(label: string, base?: string): Promise<void> {
    this.session.edit(label, () => this.#editor.choose(createStyle(this.#skin, base)));
    this.filter = '';
    this.showsTokens = false;
    await this.updateComplete;
    const name = this.renderRoot.querySelector<EditorField>('.page section hud-editor-field');
    await name?.updateComplete;
    name?.focus();
  }

  /** A base's style cannot be deleted, but what this skin changes in it can. */
  get #removal(): 'delete' | 'revert' {
    return this.#skin.model.baseVersionsOf(this.#editor.name).length > 0 ? 'revert' : 'delete';
  }

  #remove(label: string): void {
    this.session.edit(label, () => deleteStyle(this.#skin, this.#editor.name));
    this.renderRoot.querySelector<HTMLElement>('.list')?.focus();
  }

  #commands(): Command[] {
    const isEnabled = (): boolean =>
      !this.session.isLocked && this.#skin.state instanceof SkinModel;
    const removing = (kind: string, label: string): Command => ({
      id: `style.${kind}`,
      label,
      isEnabled: () =>
        isEnabled() && this.#removal === kind && !!this.#skin.model.ownVersionOf(this.#editor.name),
      run: () => this.#remove(label),
    });
    return [
      { id: 'style.new', label: 'New style', isEnabled, run: () => this.#create('New style') },
      {
        id: 'style.derive',
        label: 'Derive a style',
        isEnabled,
        run: () => this.#create('Derive a style', this.#editor.name),
      },
      removing('delete', 'Delete style'),
      removing('revert', 'Revert style'),
      {
        id: 'style.derive-skin',
        label: 'Derive a skin',
        isEnabled,
        run: () => this.#skin.derive(),
      },
    ];
  }
}

define('hud-editor-styles', EditorStyles);
