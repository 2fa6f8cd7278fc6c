import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Mode } from '../session/session.js';
import { EditorPanel } from './editor-panel.js';
import { controls } from './theme.js';

const MODES: Record<Mode, string> = {
  edit: 'Editing',
  background: 'Arranging the background',
  play: 'Playing',
  timeline: 'Animating',
};

const styles = css`
  :host {
    display: flex;
    gap: 16px;
    min-height: 24px;
    padding: 4px 10px;
    box-sizing: border-box;
    border-top: 1px solid var(--line);
    background: var(--ground);
    color: var(--muted);
    white-space: nowrap;
  }
  [role='status'] {
    flex: 1;
    overflow: hidden;
    color: var(--text);
    text-overflow: ellipsis;
  }
`;

/**
 * The last notice, and what the editor is doing.
 *
 * @internal
 */
export class EditorStatusLine extends EditorPanel {
  static override styles = [controls, styles];

  protected readonly topics = ['notice', 'mode', 'selection'] as const;

  protected override render(): TemplateResult {
    const { notice, mode, selection } = this.session;
    return html`
      <div role="status" title=${notice}>${keyed(notice, html`<span>${notice}</span>`)}</div>
      <span ?hidden=${selection.length === 0}>${selection.length} selected</span>
      <span>${MODES[mode]}</span>
    `;
  }
}
