import { css } from 'lit';

/** The native field fills its widget's box, and is as unseen as that is. */
export const fieldStyles = css`
  .hud-field {
    all: unset;
    position: absolute;
    inset: 0;
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    overflow: hidden;
    caret-color: transparent;
    touch-action: none;
    user-select: text;
    -webkit-user-select: text;
  }
  textarea.hud-field {
    white-space: pre-wrap;
    overflow-wrap: break-word;
  }
  .hud-field:is(:disabled, [tabindex='-1']) {
    pointer-events: none;
  }
`;
