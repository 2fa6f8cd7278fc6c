import { css, html, nothing, type TemplateResult } from 'lit';
import { indexAfterKey } from './focus.js';

export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  /** Shown beside the label, unless it is 0. */
  readonly count?: number;
}

export const tabStyles = css`
  [role='tablist'] {
    display: flex;
    flex: none;
    padding: 0 4px;
    border-bottom: 1px solid var(--line);
  }
  [role='tablist'] button[role='tab']:enabled {
    height: 31px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-weight: 600;
  }
  [role='tablist'] button[role='tab']:is(:hover, [aria-selected='true']) {
    color: var(--text);
  }
  [role='tab'][aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .count {
    min-width: 16px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--warning);
    color: var(--on-accent);
    font-size: 11px;
  }
`;

/** A row of tabs. The page of each has the tab's id for its own, in the same shadow root. */
export function tabList<Id extends string>(
  label: string,
  tabs: readonly Tab<Id>[],
  chosen: Id,
  choose: (id: Id) => void,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const index = tabs.findIndex(({ id }) => id === chosen);
    const next = indexAfterKey(event.key, index, tabs.length, 'row');
    if (next === undefined) return;
    event.preventDefault();
    choose(tabs[next]!.id);
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  };
  const tab = ({ id, label: text, count }: Tab<Id>): TemplateResult => html`
    <button
      role="tab"
      aria-controls=${id}
      aria-selected=${id === chosen}
      tabindex=${id === chosen ? 0 : -1}
      @click=${() => choose(id)}
    >
      ${text} ${count ? html`<span class="count">${count}</span>` : nothing}
    </button>
  `;
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>${tabs.map(tab)}</div>`;
}
