import { html, nothing, type TemplateResult } from 'lit';
import type { HudStage } from '../../index.js';
import { icon } from '../shell/icon.js';
import { shortcutText } from '../shell/shortcuts.js';
import type { Board } from './board.js';
import { choice } from './controls.js';
import type { Modes } from './modes.js';
import { SCREENS } from './screens.js';

const ICONS: Readonly<Record<string, string>> = {
  'viewport.snap': 'M3 2.5h3V8a2 2 0 0 0 4 0V2.5h3V8A5 5 0 0 1 3 8zM3 5h3M10 5h3',
  'viewport.grid': 'M5.5 2v12M10.5 2v12M2 5.5h12M2 10.5h12',
  'viewport.docks': 'M2 2.5v11M2 8h5.5M7.5 5h6v6h-6z',
  'view.zoom-out': 'M4 8h8',
  'view.zoom-in': 'M4 8h8M8 4v8',
  'view.fit': 'M2.5 6V3h3M10.5 3h3v3M13.5 10v3h-3M5.5 13h-3v-3',
};
const [PLAY, STOP] = ['M4.5 2.8v10.4L13 8z', 'M4 4h8v8H4z'];
const FITS = { contain: 'Contain', cover: 'Cover', expand: 'Expand', integer: 'Integer' };
const GRID_SIZES = Object.fromEntries(
  [2, 4, 5, 8, 10, 16, 20, 32, 64].map((size) => [size, `${size}`]),
);

function titleOf({ session }: Board, id: string): string {
  const { label, keys = [] } = session.commands.get(id)!;
  return `${label} (${shortcutText(keys[0]!)})`;
}

function tool(board: Board, id: string, isOn?: boolean): TemplateResult {
  const { commands } = board.session;
  return html`
    <button
      class="quiet"
      aria-label=${commands.get(id)!.label}
      aria-pressed=${isOn ?? nothing}
      title=${titleOf(board, id)}
      @click=${() => commands.run(id)}
    >
      ${icon(ICONS[id]!)}
    </button>
  `;
}

function modeSwitch(board: Board, modes: Modes): TemplateResult {
  const { mode } = board.session;
  const side = (own: 'edit' | 'background', caption: string): TemplateResult => html`
    <button
      aria-pressed=${mode === own}
      title=${titleOf(board, 'mode.background')}
      ?disabled=${!modes.canSwitch}
      @click=${() => modes.edit(own)}
    >
      ${caption}
    </button>
  `;
  return html`
    <div class="switch" role="group" aria-label="What to edit">
      ${side('edit', 'UI')}${side('background', 'Background')}
    </div>
    <button
      class="play ${mode === 'play' ? 'primary' : ''}"
      title=${titleOf(board, 'mode.play')}
      ?disabled=${!modes.canSwitch}
      @click=${() => modes.togglePlay()}
    >
      ${icon(mode === 'play' ? STOP : PLAY)} ${mode === 'play' ? 'Stop' : 'Play'}
    </button>
  `;
}

export function toolbar(board: Board, modes: Modes): TemplateResult {
  const { view, settings, preview } = board;
  const { stage } = preview;
  const screens = {
    ...SCREENS,
    '': `Design ${stage.resolution?.replace(/\s*x\s*/i, ' × ') ?? 'size'}`,
  };
  const setFit = (fit: string): void => {
    stage.fit = fit as HudStage['fit'];
    view.fit();
  };
  const setGrid = (size: string): void => board.change({ gridSize: Number(size) });
  return html`
    <div class="bar" role="group" aria-label="Viewport tools">
      ${modeSwitch(board, modes)}
      <span class="rule"></span>
      ${tool(board, 'viewport.snap', settings.snapsToWidgets)}
      ${tool(board, 'viewport.grid', settings.snapsToGrid)}
      ${settings.snapsToGrid ? choice('Grid size', GRID_SIZES, `${settings.gridSize}`, setGrid) : nothing}
      ${tool(board, 'viewport.docks', settings.showsAllDocks)}
      <span class="grows"></span>
      ${choice('Screen', screens, view.screen, (screen) => (view.screen = screen))}
      ${view.screen ? choice('How the stage fits the screen', FITS, stage.fit, setFit) : nothing}
      <span class="zoom">
        ${tool(board, 'view.zoom-out')}
        <button
          class="quiet percent"
          title=${titleOf(board, 'view.actual')}
          @click=${() => view.zoomTo(1)}
        >
          ${Math.round(view.zoom * 100)}%
        </button>
        ${tool(board, 'view.zoom-in')} ${tool(board, 'view.fit')}
      </span>
    </div>
  `;
}
