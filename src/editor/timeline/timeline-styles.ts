import { css } from 'lit';

const bars = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    container-type: inline-size;
    --names: clamp(150px, 24cqw, 210px);
    --margin: 12px;
  }
  .bar {
    flex-wrap: wrap;
    padding-block: 3px;
  }
  .bar.closed {
    flex-wrap: nowrap;
    gap: 10px;
    border: 0;
  }
  hr {
    height: 16px;
    margin: 0 4px;
    border: 0;
    border-left: 1px solid var(--line);
  }
  .spring {
    flex: 1;
  }
  .summary {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .posed {
    flex: 1 1 0;
    max-width: max-content;
    margin: 0 4px;
    color: var(--warning);
  }
  button.due {
    border-color: var(--warning);
    color: var(--warning);
  }
  .clips {
    min-width: 120px;
    max-width: var(--names);
    text-overflow: ellipsis;
  }
  .clip-name {
    width: 120px;
  }
  .time {
    width: 76px;
    font-variant-numeric: tabular-nums;
  }
  .flag {
    display: flex;
    gap: 5px;
    align-items: center;
    margin-left: 4px;
  }
  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 216px;
    min-height: 0;
  }
`;

const trackBar = css`
  .track-bar {
    gap: 4px 12px;
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }
  .track-bar b {
    font-weight: 600;
  }
  .track-bar .summary {
    flex: 1 1 0;
  }
  .setting {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .setting span {
    color: var(--muted);
  }
  .target {
    flex: 1 1 130px;
    max-width: 360px;
  }
  .target hud-editor-field {
    flex: 1;
  }
  .stagger hud-editor-field {
    width: 68px;
  }
  .track-bar hud-editor-field::part(refusal) {
    inset: auto auto 100% 0;
  }
`;

const sheet = css`
  .sheet {
    overflow: auto;
    background: var(--ground);
    scroll-padding: 26px 20px 4px calc(var(--names) + 20px);
    user-select: none;
  }
  .rows {
    position: relative;
    width: max-content;
    min-height: 100%;
    --start: calc(var(--names) + var(--margin));
    --millisecond: calc(var(--pixels) * 1px);
    --gap: calc(var(--interval) * var(--millisecond));
  }
  .rows .hint {
    position: sticky;
    left: 0;
    width: max-content;
  }
  .row {
    display: flex;
    gap: var(--margin);
    height: 22px;
  }
  .row.widget,
  .row.events {
    background: var(--panel);
  }
  .row.head {
    position: sticky;
    top: 0;
    z-index: 3;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    color: var(--muted);
    font-size: 11px;
  }
  .name {
    position: sticky;
    left: 0;
    z-index: 2;
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    width: var(--names);
    padding: 0 8px;
    border-right: 1px solid var(--line);
    background: var(--panel);
    white-space: nowrap;
  }
  .name > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .name small {
    flex: 1 1 0;
    max-width: max-content;
    font-size: 10px;
    font-style: italic;
  }
  .widget .name,
  .events .name {
    font-weight: 600;
  }
  .widget.selected .name {
    background: var(--chosen);
  }
  .track .name {
    padding-left: 20px;
    color: var(--muted);
  }
  .ruler,
  .lane {
    position: relative;
    width: calc(var(--span) * var(--millisecond));
    touch-action: none;
  }
  .ruler {
    display: flex;
    background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 100% / calc(var(--gap) / 5)
      4px repeat-x;
    outline: none;
    cursor: ew-resize;
  }
  .tick {
    flex: none;
    width: var(--gap);
    padding: 2px 0 0 7px;
    border-left: 1px solid var(--line);
  }
  .lane {
    background:
      linear-gradient(90deg, #ffffff0f 1px, transparent 0) 0 0 / var(--gap) 100%,
      linear-gradient(90deg, #6aa5ff14 calc(var(--duration) * var(--millisecond)), transparent 0);
  }
  .playhead {
    position: absolute;
    top: 0;
    bottom: 0;
    left: calc(var(--start) + var(--time) * var(--millisecond));
    width: 1px;
    background: var(--accent);
    pointer-events: none;
  }
  .ruler .playhead {
    --start: 0px;
  }
  .ruler .playhead::before {
    position: absolute;
    bottom: 0;
    left: -4px;
    width: 9px;
    height: 9px;
    border-radius: 2px 2px 5px 5px;
    background: inherit;
    content: '';
  }
  .ruler:focus-visible .playhead::before {
    outline: 2px solid var(--text);
  }
  .lane button.key:enabled {
    position: absolute;
    left: calc(var(--at) * var(--millisecond) - 7.5px);
    z-index: 1;
    width: 16px;
    min-width: 0;
    height: 22px;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    cursor: grab;
  }
  .key::before {
    flex: none;
    width: 9px;
    height: 9px;
    border: 1.5px solid;
    border-radius: 1px;
    background: currentColor;
    content: '';
    rotate: 45deg;
  }
  .key.rest::before {
    background: var(--ground);
  }
  .key.cue::before {
    border-radius: 50% 50% 1px;
  }
  .widget .key::before,
  .key:hover::before {
    color: var(--text);
  }
  .lane .key[aria-pressed='true']::before {
    color: var(--warning);
  }
`;

const editor = css`
  .editor {
    grid-area: 1 / 2 / 3;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  .fields {
    display: grid;
    grid-template-columns: 50px minmax(0, 1fr);
    gap: 4px;
    padding: 6px 8px;
  }
  .caption {
    color: var(--muted);
    line-height: var(--row);
  }
  .easings {
    display: grid;
    grid-column: 1 / -1;
    grid-template: repeat(2, 28px) / 60px repeat(4, minmax(0, 1fr));
    gap: 3px;
  }
  .easings button {
    min-width: 0;
    padding: 1px 3px;
  }
  .picture {
    grid-row: 1 / 3;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--field);
    color: var(--warning);
  }
  .curve {
    display: block;
    width: 100%;
    height: 100%;
  }
  .curve path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.4;
    vector-effect: non-scaling-stroke;
  }
  .curve .limits {
    stroke: var(--line);
    stroke-width: 1;
  }
`;

export const timelineStyles = [bars, trackBar, sheet, editor];
