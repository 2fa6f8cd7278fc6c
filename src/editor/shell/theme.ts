import { css } from 'lit';

/** The editor's colours and measures. They are set on `<hud-editor>`, and every panel inherits them. */
export const tokens = css`
  :host {
    --ground: #14161b;
    --panel: #1c1f26;
    --raised: #272b35;
    --field: #12141a;
    --line: #343947;
    --text: #dfe3ec;
    --muted: #9aa3b5;
    --accent: #6aa5ff;
    --on-accent: #0b1220;
    --chosen: #24406b;
    --warning: #f2c14e;
    --danger: #ff8080;
    --row: 24px;
    color: var(--text);
    color-scheme: dark;
    font:
      12px / 1.35 system-ui,
      sans-serif;
  }
`;

/** The controls that all panels share. */
export const controls = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  button,
  input,
  select,
  textarea {
    min-width: 0;
    min-height: var(--row);
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--field);
    color: inherit;
    font: inherit;
  }
  input[type='checkbox'],
  input[type='radio'],
  input[type='range'] {
    min-height: 0;
    padding: 0;
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--muted);
    font-style: italic;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
  }
  button {
    display: inline-flex;
    gap: 5px;
    align-items: center;
    justify-content: center;
    min-width: var(--row);
    padding: 0 8px;
    background: var(--raised);
    white-space: nowrap;
    cursor: pointer;
  }
  button.quiet {
    padding: 0 4px;
    border-color: transparent;
    background: none;
  }
  button:enabled:hover {
    background: var(--line);
  }
  button:is([aria-pressed='true'], [aria-selected='true'], [aria-checked='true']):enabled {
    background: var(--chosen);
  }
  button.primary:enabled {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  :disabled,
  button.quiet[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  h2,
  h3 {
    margin: 0;
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .bar {
    display: flex;
    flex: none;
    gap: 4px;
    align-items: center;
    min-height: 32px;
    padding: 0 8px;
    border-bottom: 1px solid var(--line);
  }
  .bar hud-editor-field {
    position: relative;
  }
  /* In the flow, it would make a tall column of a narrow field, and move what is under the bar. */
  .bar hud-editor-field::part(refusal) {
    position: absolute;
    top: 100%;
    z-index: 4;
    width: max-content;
    max-width: 240px;
    padding: 4px 8px;
    border: 1px solid var(--danger);
    border-radius: 4px;
    background: var(--field);
  }
  .hint {
    margin: 0;
    padding: 12px;
    color: var(--muted);
  }
  .icon {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }
`;
