import { ContextProvider } from '@lit/context';
import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { SceneFile } from './document/scene-file.js';
import { TextFile } from './document/text-file.js';
import { historyCommands } from './shell/history-commands.js';
import { layout } from './shell/layout.js';
import { tabStyles } from './shell/tabs.js';
import { controls, tokens } from './shell/theme.js';
import { WindowView } from './shell/window-view.js';
import { Workbench, workbenchContext } from './shell/workbench.js';

/**
 * The visual editor of a scene's file and its skin.
 *
 * @tag hud-editor
 */
export class HudEditor extends LitElement {
  static override styles = [tokens, controls, tabStyles, layout];

  /** The scene file to open. */
  @property() src: string | undefined;
  /** The skin file to open with it. */
  @property() skin: string | undefined;
  /** The data that the preview's stores hold, by each store's name. */
  @property({ attribute: 'sample-data', type: Object })
  sampleData: Record<string, object> | undefined;
  /** The tags of your own widgets for the palette to offer, with spaces between them. */
  @property() widgets: string | undefined;

  /** @internal */
  readonly workbench = new Workbench();
  readonly #view = new WindowView(this, this.workbench);

  constructor() {
    super();
    new ContextProvider(this, { context: workbenchContext, initialValue: this.workbench });
    const { session } = this.workbench;
    session.commands.add(...historyCommands(session));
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
    return this.#view.render(this.widgets);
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
