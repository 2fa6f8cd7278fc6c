import { css } from 'lit';

const frame = css`
  :host {
    --dock: #4fd6a8;
    --guide: #ff5fa8;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--panel);
  }
  .bar {
    flex-wrap: wrap;
    padding-block: 4px;
  }
  .switch,
  .zoom,
  .setting,
  .row {
    display: flex;
    align-items: center;
  }
  .switch button:first-child {
    border-radius: 4px 0 0 4px;
  }
  .switch button:last-child {
    border-left: 0;
    border-radius: 0 4px 4px 0;
  }
  .play {
    width: 64px;
  }
  .percent {
    width: 44px;
    font-variant-numeric: tabular-nums;
  }
  .rule {
    height: 16px;
    margin: 0 4px;
    border-left: 1px solid var(--line);
  }
  .grows {
    flex: 1;
  }
  .setting {
    gap: 6px;
    margin-left: 8px;
    color: var(--muted);
  }
  .setting > * {
    color: var(--text);
  }
  .src {
    flex: 0 1 280px;
  }
  .src > * {
    flex: 1;
  }
  .fov > * {
    width: 76px;
  }
  .side > * {
    width: 88px;
  }
  .surface {
    position: relative;
    flex: 1;
    overflow: clip;
    contain: strict;
    background: var(--ground);
    outline: none;
    user-select: none;
  }
  .surface:focus-visible::after,
  .surface.playing::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid var(--accent);
    pointer-events: none;
  }
  ::slotted(hud-stage) {
    position: absolute;
    transform-origin: 0 0;
    background: #23262f;
    box-shadow: 0 0 0 1px var(--line);
    outline: none;
  }
  .readout,
  .tip {
    position: absolute;
    width: max-content;
    margin: 0;
    padding: 3px 8px;
    border-radius: 4px;
    pointer-events: none;
  }
  .readout {
    top: min(var(--y) + 18px, 100% - 26px);
    left: min(var(--x) + 14px, 100% - 110px);
    background: var(--accent);
    color: var(--on-accent);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .readout.refused {
    top: min(var(--y) + 18px, 100% - 76px);
    left: min(var(--x) + 14px, 100% - 330px);
    max-width: 320px;
    background: var(--danger);
  }
  .tip {
    bottom: 5px;
    left: 50%;
    max-width: calc(100% - 16px);
    translate: -50%;
    background: var(--panel);
    color: var(--muted);
  }
  dialog {
    width: 380px;
    margin-top: 84px;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 12px 40px #0008;
  }
  form h2 {
    color: inherit;
    font-size: 13px;
    letter-spacing: 0;
    text-transform: none;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .row {
    gap: 6px;
  }
  .row select:nth-of-type(2) {
    flex: 1;
  }
  .refusal {
    margin: 0;
    color: var(--danger);
  }
`;

const marks = css`
  .overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    touch-action: none;
  }
  .overlay * {
    pointer-events: none;
  }
  .grid {
    stroke: #8892a8;
    opacity: 0.14;
    shape-rendering: crispEdges;
  }
  .scene {
    stroke: #566079;
  }
  .holder {
    stroke: var(--accent);
    stroke-dasharray: 2 3;
    opacity: 0.7;
  }
  .hovered,
  .selected {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .hovered {
    opacity: 0.7;
  }
  .marquee {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: var(--accent);
  }
  .sizer,
  .knob {
    fill: #fff;
    stroke: #2f6fd6;
    stroke-width: 1.2;
  }
  .socket {
    fill: var(--ground);
    stroke: var(--dock);
    stroke-width: 1.5;
  }
  .socket.docked {
    fill: var(--dock);
    stroke: var(--ground);
    stroke-width: 1;
  }
  .docks,
  .wire,
  .goal {
    stroke: var(--dock);
    stroke-linecap: round;
    stroke-width: 1.5;
  }
  .faint {
    opacity: 0.55;
  }
  .lead,
  .wire {
    stroke-dasharray: 3 4;
  }
  .ends {
    stroke-width: 6;
  }
  .goal {
    stroke-width: 3;
  }
  .docks text {
    fill: var(--dock);
    stroke: var(--ground);
    stroke-linejoin: round;
    stroke-width: 6;
    font-size: 11px;
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .guide {
    stroke: var(--guide);
  }
  .refused path {
    stroke: var(--danger);
  }
`;

export const viewportStyles = [frame, marks];
