import { css } from 'lit';

export const fieldStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  .line {
    position: relative;
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: var(--row);
  }
  .line:has(.pad) {
    align-items: start;
  }
  .text,
  select {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .text::-webkit-calendar-picker-indicator {
    margin: 0 -4px;
  }
  select {
    padding: 0 2px;
  }
  select.unset {
    color: var(--muted);
  }
  textarea.text {
    max-height: 160px;
    padding: 3px 6px;
    resize: none;
    field-sizing: content;
  }
  input[type='checkbox'] {
    width: 14px;
    height: 14px;
    margin: 0;
    outline-offset: 1px;
  }
  .grip,
  .swatch {
    position: absolute;
    left: 4px;
    width: 16px;
    height: 16px;
  }
  :is(.grip, .swatch) + .text {
    padding-left: 24px;
  }
  .grip {
    display: grid;
    place-items: center;
    left: 0;
    width: 22px;
    height: var(--row);
    color: var(--muted);
    cursor: ew-resize;
    touch-action: none;
  }
  .grip .icon {
    width: 12px;
    opacity: 0.7;
  }
  .grip:hover {
    color: var(--accent);
  }
  .swatch {
    border-radius: 3px;
    background:
      linear-gradient(var(--color) 0 0),
      repeating-conic-gradient(#3a3f4c 0 25%, #20232b 0 50%) 0 0 / 8px 8px;
    box-shadow: inset 0 0 0 1px #fff3;
  }
  .swatch:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .swatch input {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    opacity: 0;
    cursor: pointer;
  }
  .pad {
    display: grid;
    grid-template: repeat(3, 11px) / repeat(3, 13px);
    padding: 1px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--field);
  }
  .pad input {
    margin: 0;
    border: 0;
    border-radius: 2px;
    background: radial-gradient(circle, var(--muted) 1px, transparent 1.5px);
    cursor: pointer;
    appearance: none;
  }
  .pad input:hover {
    background-color: var(--line);
  }
  .pad input:checked {
    background: var(--accent);
    outline-offset: 1px;
  }
  .refusal {
    margin: 2px 0;
    color: var(--danger);
    font-size: 11px;
    overflow-wrap: anywhere;
  }
`;
