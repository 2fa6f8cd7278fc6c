import { outlineOf } from '../geometry/placed.js';
import { boxAround } from '../geometry/plane.js';
import { turnBy } from '../geometry/resizing.js';
import type { Command } from '../session/commands.js';
import type { Board, Settings } from './board.js';
import type { DockDialog } from './docks/dock-dialog.js';
import { TURN_STEP } from './gestures/rotate.js';
import { type Modes, PLAY_KEY } from './modes.js';

function viewCommands(board: Board): Command[] {
  const { view } = board;
  const frame = (): void => {
    const { toView } = board;
    view.frame(boxAround(board.selected.flatMap((placed) => outlineOf(placed, toView))));
  };
  return [
    { id: 'view.zoom-in', label: 'Zoom in', keys: ['+', '='], run: () => view.zoomIn() },
    { id: 'view.zoom-out', label: 'Zoom out', keys: ['-'], run: () => view.zoomOut() },
    { id: 'view.fit', label: 'Zoom to fit', keys: ['0'], run: () => view.fit() },
    { id: 'view.actual', label: 'Zoom to 100%', keys: ['1'], run: () => view.zoomTo(1) },
    {
      id: 'view.selection',
      label: 'Zoom to selection',
      keys: ['F'],
      isEnabled: () => board.selected.length > 0,
      run: frame,
    },
  ];
}

function settingCommands(board: Board): Command[] {
  const toggle = (
    id: string,
    label: string,
    key: string,
    name: Exclude<keyof Settings, 'gridSize'>,
  ): Command => ({
    id: `viewport.${id}`,
    label,
    keys: [key],
    run: () => {
      board.change({ [name]: !board.settings[name] });
      board.session.say(`${label}: ${board.settings[name] ? 'on' : 'off'}.`);
    },
  });
  return [
    toggle('snap', 'Snap to widgets', 'Shift+G', 'snapsToWidgets'),
    toggle('grid', 'Snap to grid', 'G', 'snapsToGrid'),
    toggle('docks', 'Show all docks', 'Shift+D', 'showsAllDocks'),
  ];
}

function arrangeCommands(board: Board, docks: DockDialog): Command[] {
  const turn = (id: string, label: string, key: string, degrees: number): Command => ({
    id: `arrange.${id}`,
    label,
    keys: [key],
    isEnabled: () => board.subjects.length > 0,
    run: () =>
      board.write(
        'Rotate',
        new Map(board.subjects.map((placed) => [placed.node.key, turnBy(placed, degrees)])),
      ),
  });
  return [
    {
      id: 'arrange.dock',
      label: 'Dock…',
      keys: ['D'],
      isEnabled: () => docks.canOpen,
      run: () => docks.open(),
    },
    turn('turn-right', 'Rotate clockwise', 'R', TURN_STEP),
    turn('turn-left', 'Rotate anticlockwise', 'Shift+R', -TURN_STEP),
  ];
}

export function viewportCommands(board: Board, modes: Modes, docks: DockDialog): Command[] {
  const isEnabled = (): boolean => modes.canSwitch;
  return [
    ...viewCommands(board),
    ...settingCommands(board),
    ...arrangeCommands(board, docks),
    {
      id: 'mode.background',
      label: 'Switch between UI and background',
      keys: ['B'],
      isEnabled,
      run: () => modes.edit(board.session.mode === 'background' ? 'edit' : 'background'),
    },
    {
      id: 'mode.play',
      label: 'Play or stop',
      keys: [PLAY_KEY],
      isEnabled,
      run: () => modes.togglePlay(),
    },
  ];
}
