import { css } from 'lit';

export const pickerStyles = css`
  dialog {
    width: 400px;
    margin-top: 14vh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
    box-shadow: 0 12px 40px #000a;
    color: inherit;
  }
  dialog::backdrop {
    background: #0005;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 12px;
  }
  [role='listbox'] {
    height: 220px;
    overflow: hidden auto;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--field);
  }
  [role='option'],
  .line,
  label {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: var(--row);
  }
  [role='option'] {
    justify-content: space-between;
    padding: 0 8px;
    cursor: default;
  }
  [role='option'] span,
  output {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [role='option']:hover {
    background: var(--raised);
  }
  [role='option'][aria-selected='true'] {
    background: var(--chosen);
  }
  .sample {
    flex: 0 1000 auto;
    color: #b9c4d8;
    font-family: ui-monospace, monospace;
    font-size: 11px;
  }
  .sample::after {
    content: attr(data-text);
  }
  .wide,
  .wide input,
  output {
    flex: 1;
  }
  output.refusal {
    color: var(--danger);
    white-space: normal;
  }
  .hint {
    padding: 0;
  }
`;
