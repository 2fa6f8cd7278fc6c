import { css } from 'lit';

export const ROW_HEIGHT = 24;

export const hierarchyStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  h2 {
    flex: 1;
  }
  .bar {
    gap: 0;
    padding-right: 4px;
  }
  .tree {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    outline: none;
    user-select: none;
  }
  .rows {
    position: relative;
    /* One row more, to drop on. */
    height: calc((var(--count) + 1) * ${ROW_HEIGHT}px);
  }
  .row {
    --indent: min(var(--level) * 12px - 10px, 55%);
    position: absolute;
    inset: calc(var(--index) * ${ROW_HEIGHT}px) 0 auto;
    display: flex;
    gap: 4px;
    align-items: center;
    height: ${ROW_HEIGHT}px;
    padding: 0 8px 0 var(--indent);
    white-space: nowrap;
  }
  .row:hover {
    background: var(--raised);
  }
  .row[aria-selected='true'] {
    background: var(--chosen);
  }
  .tree:focus-visible .cursor {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  .row .icon,
  .kind {
    color: var(--muted);
  }
  .row[aria-selected='true'] :is(.icon, .kind) {
    color: #c2cde0;
  }
  .row.prefab > .icon {
    color: #c9a7ff;
  }
  .twisty {
    display: grid;
    flex: none;
    place-items: center;
    width: 16px;
    height: 100%;
    margin-right: -4px;
  }
  [aria-expanded='true'] .twisty .icon {
    rotate: 90deg;
  }
  .name,
  .kind {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* It shows whole or not at all: without room, it wraps out of sight. */
  .kind {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    justify-content: end;
    height: ${ROW_HEIGHT}px;
    font-size: 11px;
    line-height: ${ROW_HEIGHT}px;
  }
  .kind::before {
    content: '';
    width: 1px;
    height: 100%;
  }
  .kind::after {
    content: attr(data-text);
  }
  .unseen .name {
    font-style: italic;
  }
  .unseen > .icon {
    opacity: 0.5;
  }
  .row input {
    flex: 1;
    width: 0;
    min-height: 22px;
  }
  .row[data-drop='inside'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .row:is([data-drop='before'], [data-drop='after'])::after {
    position: absolute;
    inset: -1px 0 auto calc(var(--indent) + 16px);
    z-index: 1;
    height: 2px;
    background: var(--accent);
    content: '';
  }
  .row[data-drop='after']::after {
    top: ${ROW_HEIGHT - 1}px;
  }
  .row.refused {
    --accent: var(--danger);
  }
`;
