import { ContextProvider } from '@lit/context';
import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { messageOf } from './files/home.js';
import { readSampleData } from './files/sample-data.js';
import { Dialogs, dialogStyles } from './shell/dialogs.js';
import { historyCommands } from './shell/history-commands.js';
import { listenForShortcuts } from './shell/keyboard.js';
import { layout } from './shell/layout.js';
import { shortcutListCommand } from './shell/shortcut-list.js';
import { tabStyles } from './shell/tabs.js';
import { controls, tokens } from './shell/theme.js';
import { WindowView } from './shell/window-view.js';
import { Workbench, workbenchContext } from './shell/workbench.js';

const USUAL_RESOLUTION = '1280x720';

/**
 * The visual editor of a scene's file and its skin. A `<template>` child holds whatever else the
 * preview's stage needs, such as stores and strings. `updateComplete` waits for the files.
 *
 * @tag hud-editor
 */
export class HudEditor extends LitElement {
  static override styles = [tokens, controls, tabStyles, dialogStyles, layout];

  /** The URL of the scene file to open. */
  @property() src: string | undefined;
  /** The URL of the skin file to open with it. */
  @property() skin: string | undefined;
  /** The data that the preview's stores hold, by each store's name: an object, JSON, or a URL. */
  @property({ attribute: 'sample-data' }) sampleData: Record<string, object> | string | undefined;
  /** The game's design size. By default it is `1280x720`. */
  @property() resolution: string | undefined;
  /** The `fit` of the game's stage, for trying the scene on other screens. By default it is `contain`. */
  @property() fit: string | undefined;
  /** The tags of your own widgets for the palette to offer, with spaces between them. */
  @property() widgets: string | undefined;

  readonly #dialogs = new Dialogs(() => this.renderRoot);
  /** @internal */
  readonly workbench = new Workbench(this.#dialogs);
  readonly #view = new WindowView(this, this.workbench);
  #connection: AbortController | undefined;
  #loading: Promise<unknown> = Promise.resolve();
  /** The last `src` to have opened, or to have failed to. */
  #settledSrc: string | undefined;
  /** What `source` was given while `src` was on its way. */
  #lateSource: string | undefined;
  #hasSource = false;

  constructor() {
    super();
    new ContextProvider(this, { context: workbenchContext, initialValue: this.workbench });
    const { session } = this.workbench;
    const { commands } = session;
    commands.add(...historyCommands(session), shortcutListCommand(commands, this.#dialogs));
  }

  /** The text of the scene's file. The first text of a blank editor is where it starts; any other is an edit. */
  get source(): string {
    return this.#lateSource ?? this.workbench.session.file.text;
  }

  set source(text: string) {
    const { session, files } = this.workbench;
    if (typeof text !== 'string') throw new TypeError("<hud-editor>'s source must be a string.");
    this.#hasSource = true;
    if (this.src && this.src !== this.#settledSrc) this.#lateSource = text;
    else if (files.isBlank) files.opener.openBlank('scene', text);
    else files.desk.replaceText(session.file, text, 'Replace source');
  }

  /** Takes back the last edit. */
  undo(): void {
    this.workbench.session.undo();
  }

  /** Makes the last edit that was taken back again. */
  redo(): void {
    this.workbench.session.redo();
  }

  /** Saves the scene and the skin as the Save button does, and gives whether it did. */
  async save(): Promise<boolean> {
    await this.#loading;
    return this.workbench.files.saver.save();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#takeEarlySource();
    const { signal } = (this.#connection = new AbortController());
    listenForShortcuts(this, this.workbench.session.commands, signal);
    this.workbench.files.watchPage(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { session, preview, files } = this.workbench;
    const isFirst = !this.hasUpdated;
    if (isFirst || changed.has('resolution') || changed.has('fit')) {
      preview.stage.setAttribute('resolution', this.resolution ?? USUAL_RESOLUTION);
      preview.stage.setAttribute('fit', this.fit ?? 'contain');
      session.topics.emit('preview');
    }
    const surroundings = Promise.all([
      isFirst || changed.has('sampleData') ? this.#surround() : undefined,
      isFirst || changed.has('skin') ? files.opener.start('skin', this.skin) : undefined,
    ]);
    this.#loading = Promise.all([
      this.#loading,
      isFirst ? surroundings.finally(() => preview.start()) : surroundings,
      isFirst || changed.has('src') ? this.#openSrc() : undefined,
    ]);
    if (isFirst) this.#loading = this.#loading.then(() => files.reportStart());
  }

  protected override render(): TemplateResult {
    return this.#view.render(this.widgets);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loading;
    return super.getUpdateComplete();
  }

  /** A `source` that was set before the tag was defined hides the accessor. */
  #takeEarlySource(): void {
    if (!Object.hasOwn(this, 'source')) return;
    const { source } = this;
    Reflect.deleteProperty(this, 'source');
    this.source = source;
  }

  async #openSrc(): Promise<void> {
    const { src } = this;
    if (src || !this.#hasSource) await this.workbench.files.opener.start('scene', src);
    if (src !== this.src) return;
    const late = this.#lateSource;
    this.#settledSrc = src;
    this.#lateSource = undefined;
    if (late !== undefined) this.source = late;
  }

  async #surround(): Promise<void> {
    const { session, preview, files, problems } = this.workbench;
    const given = this.sampleData;
    let sampleData: Record<string, object> | undefined;
    let problem: string | undefined;
    try {
      // Lit gives `null` for an attribute that has been removed.
      if (typeof given !== 'string') sampleData = given ?? undefined;
      else sampleData = await readSampleData(given, files.server);
    } catch (thrown) {
      problem = `The sample data could not be read. ${messageOf(thrown)}`;
    }
    // With the script above the markup, the template may not have been parsed yet.
    if (document.readyState === 'loading')
      await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
    if (given !== this.sampleData) return;
    problems.sampleDataProblem = problem;
    if (problem) session.say(problem);
    preview.surroundings = { sampleData, template: this.querySelector('template') ?? undefined };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-editor': HudEditor;
  }
}
