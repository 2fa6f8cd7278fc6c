import { css, html, type TemplateResult } from 'lit';
import type { TextFile } from '../document/text-file.js';
import { kindOf } from '../files/desk.js';
import { FILE_ICONS } from '../files/file-icons.js';
import { EditorPanel } from './editor-panel.js';
import { icon } from './icon.js';
import { shortcutText } from './shortcuts.js';
import { controls } from './theme.js';

const ICONS = {
  'file.new': 'M9 2H4v12h8.5V5.5zM9 2v3.5h3.5M8.2 7.8v4M6.2 9.8h4',
  'file.open': 'M2 12.5v-9h4l1.5 1.8H13V7.5M2 12.5l2-5h10.5l-2 5z',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9',
};

const styles = css`
  .bar {
    min-height: 38px;
    background: var(--ground);
  }
  .line {
    height: 16px;
    margin: 0 4px;
    border-left: 1px solid var(--line);
  }
  .files {
    display: flex;
    flex: 1;
    gap: 12px;
    justify-content: center;
    min-width: 0;
  }
  .files .icon {
    color: var(--muted);
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .mark {
    flex: none;
    width: 7px;
    height: 7px;
    border-radius: 50%;
  }
  .unsaved {
    background: var(--warning);
  }
  .save {
    padding: 0 14px;
    outline-offset: 1px;
  }
`;

/**
 * The menus, the open files and the commands that are always at hand.
 *
 * @internal
 */
export class EditorToolbar extends EditorPanel {
  static override styles = [controls, styles];

  protected readonly topics = ['files', 'text', 'mode'] as const;

  protected override render(): TemplateResult {
    const { files, commands } = this.session;
    const hasWork = files.some((file) => this.workbench.files.desk.hasWork(file));
    return html`
      <div class="bar">
        <hud-editor-menu-bar></hud-editor-menu-bar>
        <span class="line"></span>
        ${this.#button('file.new')} ${this.#button('file.open')}
        <span class="line"></span>
        ${this.#button('undo')} ${this.#button('redo')}
        <div class="files">${files.map((file) => this.#file(file))}</div>
        <button
          class="save ${hasWork ? 'primary' : ''}"
          title="Save (${shortcutText('Mod+S')})"
          @click=${() => commands.run('file.save')}
        >
          Save
        </button>
      </div>
    `;
  }

  #file(file: TextFile): TemplateResult {
    const { desk } = this.workbench.files;
    const { name } = desk.papersOf(file);
    const hasWork = desk.hasWork(file);
    return html`
      <button
        class="quiet"
        aria-label="${name}${hasWork ? ', unsaved' : ''}"
        aria-haspopup="dialog"
        title="${hasWork ? 'It has unsaved changes. ' : ''}Open another ${kindOf(file)}"
        @click=${() => this.session.commands.run('file.open')}
      >
        ${icon(FILE_ICONS[kindOf(file)])}<span class="name">${name}</span>
        <span class="mark ${hasWork ? 'unsaved' : ''}"></span>
      </button>
    `;
  }

  #button(id: keyof typeof ICONS): TemplateResult {
    const { commands } = this.session;
    const { label, keys: [key] = [] } = commands.get(id)!;
    return html`
      <button
        class="quiet"
        aria-label=${label}
        aria-disabled=${!commands.isEnabled(id)}
        title=${key ? `${label} (${shortcutText(key)})` : label}
        @click=${() => commands.run(id)}
      >
        ${icon(ICONS[id])}
      </button>
    `;
  }
}
