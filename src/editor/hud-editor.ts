import { ContextProvider } from '@lit/context';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { SceneFile } from './document/scene-file.js';
import { TextFile } from './document/text-file.js';
import { controls, tokens } from './shell/theme.js';
import { Workbench, workbenchContext } from './shell/workbench.js';

const layout = css`
  :host {
    display: grid;
    grid-template:
      'left viewport right' minmax(0, 1fr)
      'left bottom right' auto / 250px minmax(0, 1fr) 300px;
    gap: 1px;
    height: 100vh;
    background: var(--line);
  }
  :host > * {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    background: var(--panel);
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  hud-editor-viewport {
    grid-area: viewport;
  }
  hud-editor-timeline {
    grid-area: bottom;
  }
`;

/**
 * The visual editor of a scene's file and its skin.
 *
 * @tag hud-editor
 */
export class HudEditor extends LitElement {
  static override styles = [tokens, controls, layout];

  /** The scene file to open. */
  @property() src: string | undefined;
  /** The skin file to open with it. */
  @property() skin: string | undefined;
  /** The data that the preview's stores hold, by each store's name. */
  @property({ attribute: 'sample-data', type: Object })
  sampleData: Record<string, object> | undefined;

  /** @internal */
  readonly workbench = new Workbench();

  constructor() {
    super();
    new ContextProvider(this, { context: workbenchContext, initialValue: this.workbench });
    const { session } = this.workbench;
    session.commands.add(
      { id: 'undo', label: 'Undo', keys: ['Mod+Z'], run: () => this.undo() },
      { id: 'redo', label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => this.redo() },
    );
    this.addEventListener('keydown', (event) => session.commands.handleKey(event));
  }

  /** The text of the scene's file. */
  get source(): string {
    return this.workbench.session.file.text;
  }

  set source(text: string) {
    const { session } = this.workbench;
    session.open(new SceneFile(session.file.url, text));
  }

  /** Takes back the last edit. */
  undo(): void {
    this.workbench.session.undo();
  }

  /** Makes the last edit that was taken back again. */
  redo(): void {
    this.workbench.session.redo();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { session, preview } = this.workbench;
    if (changed.has('sampleData') || !this.hasUpdated) {
      const template = this.querySelector('template') ?? undefined;
      preview.surroundings = { sampleData: this.sampleData, template };
    }
    if (changed.has('src') && this.src)
      void load(this.src).then(([url, text]) => session.open(new SceneFile(url, text)));
    if (changed.has('skin') && this.skin)
      void load(this.skin).then(([url, text]) => session.openSkin(new TextFile(url, text)));
  }

  protected override render(): TemplateResult {
    return html`
      <div class="left">
        <hud-editor-palette></hud-editor-palette>
        <hud-editor-hierarchy></hud-editor-hierarchy>
      </div>
      <hud-editor-viewport>${this.workbench.preview.stage}</hud-editor-viewport>
      <hud-editor-timeline></hud-editor-timeline>
      <div class="right">
        <hud-editor-inspector></hud-editor-inspector>
        <hud-editor-styles></hud-editor-styles>
      </div>
    `;
  }
}

async function load(src: string): Promise<[url: string, text: string]> {
  const response = await fetch(src);
  return [response.url, await response.text()];
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-editor': HudEditor;
  }
}
