import { css } from 'lit';

export const paletteStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .bar {
    gap: 10px;
  }
  input {
    flex: 1;
  }
  .entries {
    min-height: 0;
    padding: 0 4px 6px;
    overflow: hidden auto;
    user-select: none;
  }
  [role='group'] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(106px, 1fr));
  }
  h3 {
    grid-column: 1 / -1;
    padding: 7px 4px 2px;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }
  button.quiet {
    justify-content: start;
    cursor: grab;
    touch-action: pan-y;
  }
  button span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  button .icon,
  .ghost span {
    color: var(--muted);
  }
  .ghost {
    position: fixed;
    top: calc(var(--y) * 1px + 14px);
    left: calc(var(--x) * 1px + 10px);
    z-index: 100;
    display: flex;
    gap: 5px;
    padding: 4px 8px;
    border: 1px solid var(--accent);
    border-radius: 4px;
    background: var(--raised);
    box-shadow: 0 4px 12px #0008;
    white-space: nowrap;
    pointer-events: none;
  }
`;
