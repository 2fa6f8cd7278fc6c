import { html, nothing, type TemplateResult } from 'lit';
import { field } from '../fields/field.js';
import { ADD, DELETE, REMOVE } from '../fields/icons.js';
import { define } from '../shell/define.js';
import { EditorPanel } from '../shell/editor-panel.js';
import { icon } from '../shell/icon.js';
import { controls } from '../shell/theme.js';
import { clipChooser, clipSettings } from './clip-bar.js';
import { ClipDraft, POSE_DROPPED } from './clip-draft.js';
import { clipLabel, clipsIn, declarationOf } from './clips.js';
import { keyEditor } from './key-editor.js';
import { Sheet } from './sheet.js';
import { type OpenTimeline, timelineCommands } from './timeline-commands.js';
import { timelineStyles } from './timeline-styles.js';
import { trackBar } from './track-bar.js';

const DIAMOND = 'M8 3l5 5-5 5-5-5z';
const PAUSE = 'M5.5 3.5v9M10.5 3.5v9';
const ICONS = {
  'new-clip': ADD,
  'delete-clip': DELETE,
  rewind: 'M4 3.5v9M12 3.5 6.5 8l5.5 4.5z',
  previous: 'M10 4 6 8l4 4',
  play: 'M5 3l8 5-8 5z',
  next: 'M6 4l4 4-4 4',
  event: 'M4 13.5V3h8l-2 3 2 3H4',
  'delete-keys': REMOVE,
  'zoom-out': 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.5 10.5 14 14M5 7h4',
  'zoom-in': 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4',
  fit: 'M2 4v8M14 4v8M4.5 8h7M6 6 4.5 8 6 10M10 6l1.5 2-1.5 2',
};

/**
 * Edits a scene's clips, on a working copy.
 *
 * @internal
 */
export class EditorTimeline extends EditorPanel {
  static override styles = [controls, timelineStyles];

  protected readonly topics = ['text', 'selection', 'mode'] as const;
  #open: OpenTimeline | undefined;
  /** The clip that the ruler was last fitted to. */
  #fitted: number | undefined;
  #hadFocus = false;
  #hasDroppedPose = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const timeline = { open: () => this.#start(), current: () => this.#current };
    this.session.commands.add(...timelineCommands(this.session, timeline));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const draft = this.#current?.draft;
    if (draft?.isPlaying) draft.seek(draft.time);
  }

  get #current(): OpenTimeline | undefined {
    return this.#open?.draft.isOpen ? this.#open : undefined;
  }

  #start(): void {
    const draft = new ClipDraft(this.workbench, () => this.requestUpdate());
    this.#open = { draft, sheet: new Sheet(this, draft) };
    this.#fitted = undefined;
    this.session.setMode('timeline', draft);
  }

  protected override willUpdate(): void {
    if (this.#open) this.#hasDroppedPose = this.#open.draft.posed.isDirty;
    this.#open = this.#current;
    this.#hadFocus = !!this.shadowRoot?.activeElement;
  }

  protected override updated(): void {
    const clip = this.#open?.draft.clip?.key;
    if (clip !== undefined && clip !== this.#fitted) this.#open!.sheet.fit();
    this.#fitted = clip;
    if (clip !== undefined) this.#open!.sheet.revealPlayhead();
    const focused = this.shadowRoot!.activeElement;
    if (!this.#hadFocus || (focused && !focused.matches(':disabled'))) return;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    (find('.ruler') ?? find('button'))?.focus();
  }

  protected override render(): TemplateResult {
    if (!this.#open) return this.#renderClosed();
    const { draft, sheet } = this.#open;
    const { clip } = draft;
    return html`
      <div class="bar">
        ${clipChooser(draft)}
        ${
          clip
            ? [
                this.#tool('new-clip'),
                this.#tool('delete-clip'),
                html`<hr />`,
                clipSettings(draft, clip),
              ]
            : this.#button('new-clip', '', icon(ICONS['new-clip']))
        }
        <span class="spring"></span>
        ${this.#button('discard')} ${this.#button('save', 'primary')}
      </div>
      ${
        clip
          ? html`${this.#renderTransport(draft)}
              <div class="body">
                ${sheet.render()}
                <div class="editor" role="group" aria-label="Chosen keys">${keyEditor(draft)}</div>
                ${trackBar(draft)}
              </div>`
          : html`<p class="hint">Select the widgets to animate, and choose New clip.</p>`
      }
    `;
  }

  #renderClosed(): TemplateResult {
    const names = clipsIn(this.session.scene).map(clipLabel);
    return html`<div class="bar closed">
      ${this.#button('open', '', icon(DIAMOND))}
      <span class="summary"
        >${names.length > 0 ? `Clips: ${names.join(', ')}` : 'No clips yet'}</span
      >
      ${this.#hasDroppedPose ? html`<span class="summary posed">${POSE_DROPPED}</span>` : nothing}
    </div>`;
  }

  #renderTransport(draft: ClipDraft): TemplateResult {
    const posed = [...new Set([...draft.posed.writes.values()].flatMap(Object.keys))];
    const time = field({
      label: 'Playhead time',
      type: declarationOf('hud-key', 'at')!.type,
      value: String(draft.time),
      step: 10,
      onChange: (value) => draft.seek(Number(value ?? 0)),
      onTry: (value) => value !== undefined && draft.seek(Number(value)),
    });
    return html`<div class="bar">
      ${this.#tool('rewind')} ${this.#tool('previous')} ${this.#tool('play', draft.isPlaying)}
      ${this.#tool('next')}
      <div class="time">${time}</div>
      <hr />
      ${this.#button('keyframe', posed.length > 0 ? 'due' : '', icon(DIAMOND))}
      ${this.#tool('event')} ${this.#tool('delete-keys')}
      ${
        posed.length > 0
          ? html`<span class="summary posed">Not keyed: ${posed.join(', ')}</span>
              ${this.#button('reset-pose')}`
          : nothing
      }
      <span class="spring"></span>
      ${this.#tool('zoom-out')} ${this.#tool('zoom-in')} ${this.#tool('fit')}
    </div>`;
  }

  #button(name: string, look = '', picture: unknown = nothing): TemplateResult {
    const { commands } = this.session;
    const id = `timeline.${name}`;
    return html`<button class=${look} @click=${() => commands.run(id)}>
      ${picture}${commands.get(id)!.label}
    </button>`;
  }

  #tool(name: keyof typeof ICONS, isOn?: boolean): TemplateResult {
    const { commands } = this.session;
    const id = `timeline.${name}`;
    const { label, keys } = commands.get(id)!;
    return html`<button
      class="quiet"
      aria-label=${label}
      title=${keys ? `${label} (${keys[0]})` : label}
      aria-pressed=${isOn ?? nothing}
      ?disabled=${!commands.isEnabled(id)}
      @click=${() => commands.run(id)}
    >
      ${icon(isOn ? PAUSE : ICONS[name])}
    </button>`;
  }
}

define('hud-editor-timeline', EditorTimeline);
