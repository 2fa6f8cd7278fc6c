import { css, html, type TemplateResult } from 'lit';
import { EditorPanel } from './editor-panel.js';
import { icon } from './icon.js';
import { shortcutText } from './shortcuts.js';
import { controls } from './theme.js';

const ICONS = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9',
};

const styles = css`
  .bar {
    min-height: 38px;
    background: var(--ground);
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
    return html`
      <div class="bar">
        <hud-editor-menu-bar></hud-editor-menu-bar>
        ${this.#button('undo')} ${this.#button('redo')}
      </div>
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
