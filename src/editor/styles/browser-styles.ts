import { css } from 'lit';
import { COLUMNS } from './swatches.js';

export const browserStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .skin {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .skin b {
    color: var(--text);
  }
  input[type='search'] {
    flex: 1;
    width: 0;
  }
  .trouble {
    margin: 0;
    padding: 8px;
    border-bottom: 1px solid var(--line);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
  .list {
    flex: none;
    height: 133px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  [role='option'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 22px;
    padding: 0 8px 0 14px;
    cursor: default;
  }
  [role='option']:hover {
    background: var(--raised);
  }
  [role='option'][aria-selected='true'] {
    background: var(--chosen);
  }
  [role='option'][aria-selected='false'] small {
    color: var(--muted);
  }
  small {
    font-size: 11px;
  }
  span.set,
  .set .caption {
    position: relative;
    color: var(--text);
  }
  span.set::before,
  .set .caption::before {
    position: absolute;
    top: calc(0.5lh - 2px);
    left: -8px;
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }
  .page {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  section {
    display: grid;
    gap: 3px;
    padding: 8px 4px 8px 14px;
    border-bottom: 1px solid var(--line);
  }
  h3 {
    margin-bottom: 2px;
  }
  .value {
    display: grid;
    grid-template-columns: var(--captions, 84px) minmax(0, 1fr) 24px;
    gap: 2px;
    align-items: start;
  }
  .tokens {
    --captions: 104px;
  }
  .caption {
    color: var(--muted);
    line-height: var(--row);
    overflow-wrap: anywhere;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-left: 86px;
  }
  .assign {
    display: flex;
    gap: 4px;
    padding: 8px;
    border-bottom: 1px solid var(--line);
  }
  .assign button {
    flex: 1;
  }
  /* Where there is room, the pictures stay in sight of the values that change them. */
  @media (min-height: 760px) {
    .states {
      position: sticky;
      top: 0;
      z-index: 1;
      max-height: 200px;
      overflow-y: auto;
    }
    .page:has(.states) {
      scroll-padding-top: 200px;
    }
  }
  .swatches {
    position: relative;
    background: #20242e;
  }
  .swatches [role='radiogroup'] {
    position: absolute;
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(${COLUMNS}, minmax(0, 1fr));
    inset: 0;
  }
  .swatches label {
    position: relative;
    padding: 1px 0 0 14px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    color: var(--muted);
    font-size: 10px;
  }
  .swatches input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 0;
    border-radius: 0;
    background: none;
    cursor: pointer;
    appearance: none;
    inset: 0;
  }
  .swatches input:checked {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
`;
