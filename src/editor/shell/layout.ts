import { css } from 'lit';

/** The window's grid. The splitters set its four sizes. */
export const layout = css`
  :host {
    display: block;
    height: 100vh;
    overflow: clip;
  }
  .window {
    display: grid;
    grid-template:
      auto minmax(0, 1fr) auto /
      min(var(--left), 35%) 1px minmax(0, 1fr) 1px min(var(--right), 40%);
    height: 100%;
    background: var(--panel);
  }
  hud-editor-toolbar,
  hud-editor-status {
    grid-column: 1 / -1;
  }
  .left,
  .middle,
  .dock,
  [role='tabpanel'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .left {
    grid-template-rows: min(var(--palette), 100% - 240px) 1px minmax(0, 1fr);
  }
  .middle {
    grid-template-rows: minmax(0, 1fr) 1px min(var(--bottom), 75%);
  }
  .middle.folded {
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .folded .dock {
    border-top: 1px solid var(--line);
  }
  .dock {
    grid-template-rows: auto minmax(0, 1fr);
  }
`;
