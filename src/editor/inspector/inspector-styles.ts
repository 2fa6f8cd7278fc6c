import { css } from 'lit';

export const inspectorStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .top {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 10px;
    align-items: start;
    padding: 8px;
    border-bottom: 1px solid var(--line);
  }
  .what {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 82px;
    height: var(--row);
    font-weight: 600;
  }
  .what .icon {
    color: var(--accent);
  }
  .top input,
  .top .hint {
    grid-column: 1 / -1;
    padding-block: 0;
  }
  .top .hint {
    padding: 0;
  }
  .sections {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    outline: none;
  }
  section {
    border-bottom: 1px solid var(--line);
  }
  h3 button.quiet {
    justify-content: start;
    gap: 2px;
    width: 100%;
    height: 28px;
    border-radius: 0;
    color: var(--text);
    font-size: 12px;
    letter-spacing: 0;
  }
  h3 .icon {
    color: var(--muted);
  }
  h3 [aria-expanded='true'] .icon {
    rotate: 90deg;
  }
  .body {
    padding: 0 2px 8px 8px;
  }
  .row {
    display: grid;
    grid-template-columns: var(--caption, 88px) minmax(0, 1fr) 24px 24px;
    align-items: start;
    padding-block: 2px;
  }
  .caption {
    padding-right: 4px;
    overflow: hidden;
    color: var(--muted);
    line-height: var(--row);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .set > .caption {
    color: var(--text);
  }
  .control {
    display: flex;
    align-items: start;
  }
  .control > hud-editor-field {
    flex: 1;
  }
  .body button.quiet {
    padding: 0;
    color: var(--muted);
  }
  .row:not(:hover, :focus-within) > .bind {
    opacity: 0.35;
  }
  .row > .remove {
    grid-column: 4;
  }
  .binding {
    display: flex;
    grid-column: 2 / -1;
    margin-top: 2px;
  }
  .binding > :first-child {
    flex: 1;
    justify-content: space-between;
    padding: 0 6px;
    border-color: #7a5cb8;
    background: #2b2341;
    color: #dcc8ff;
  }
  .binding span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .binding .sample {
    flex-shrink: 1000;
    color: var(--muted);
  }
  .card {
    --caption: 72px;
    margin: 0 6px 6px 0;
    padding: 0 0 4px 7px;
    border: 1px solid var(--line);
    border-radius: 5px;
  }
  .card .card {
    --caption: 64px;
    margin: 4px 4px 4px 0;
    background: #ffffff05;
  }
  .head {
    display: flex;
    align-items: center;
    height: 28px;
  }
  .head span {
    flex: 1;
    font-weight: 600;
  }
  summary {
    color: var(--muted);
    line-height: var(--row);
    cursor: pointer;
  }
  .append {
    gap: 2px;
    margin: 2px 2px 0 0;
    vertical-align: top;
  }
  .append .icon {
    margin-left: -4px;
  }
  .body .hint {
    padding: 0;
  }
`;
