import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { Point } from '../../index.js';
import { spell } from '../geometry/lengths.js';
import { measure, type Measured, outlineOf } from '../geometry/placed.js';
import { distance, plus, through } from '../geometry/plane.js';
import type { Board } from './board.js';
import { dockLinesOf } from './docks/dock-lines.js';
import type { Marks } from './gestures/gesture.js';
import { type Handle, handlesOf } from './handles.js';
import { shownWidgets } from './picking.js';

type Points = readonly Point[];

/** Grid lines that would be nearer than this many pixels are thinned out. */
const FINEST_GRID = 8;
/** A shorter dock has no room for its padding to be written on it. */
const LABELLED_SPAN = 52;

/** Any number of lines or outlines as one element. They are in the viewport's pixels. */
function path(kind: string, shapes: readonly Points[]): SVGTemplateResult {
  const trace = (points: Points): string =>
    `M${points.map(({ x, y }) => `${spell(x)} ${spell(y)}`).join('L')}${points.length > 2 ? 'Z' : ''}`;
  const finite = shapes.filter((points) => points.every(({ x, y }) => Number.isFinite(x + y)));
  return svg`<path class=${kind} d=${finite.map(trace).join('')}></path>`;
}

function gridLines({ settings, view }: Board, toView: DOMMatrix): Points[] {
  let step = settings.gridSize * toView.a;
  while (step < FINEST_GRID) step *= 2;
  const { x, y, width, height } = view.box;
  const [right, bottom] = [Math.min(x + width, innerWidth), Math.min(y + height, innerHeight)];
  const first = (origin: number, from: number): number =>
    origin + Math.ceil((Math.max(from, 0) - origin) / step) * step;
  const lines: Points[] = [];
  for (let at = first(toView.e, x); at < right; at += step)
    lines.push([
      { x: at, y },
      { x: at, y: bottom },
    ]);
  for (let at = first(toView.f, y); at < bottom; at += step)
    lines.push([
      { x, y: at },
      { x: right, y: at },
    ]);
  return lines;
}

function docks(
  widgets: readonly Measured[],
  toView: DOMMatrix,
  isFaint: boolean,
): SVGTemplateResult {
  const inView = (points: Points): Point[] => points.map((point) => through(toView, point));
  const lines = widgets.flatMap(dockLinesOf);
  const labels = (isFaint ? [] : lines).map(({ span, padding }) => {
    const [from, to] = inView(span) as [Point, Point];
    if (distance(from, to) < LABELLED_SPAN) return nothing;
    const { x, y } = plus(from, to);
    return svg`<text x=${x / 2} y=${y / 2}>${spell(padding, 1)}</text>`;
  });
  return svg`<g class="docks ${isFaint ? 'faint' : ''}">
    ${path(
      'span',
      lines.map(({ span }) => inView(span)),
    )}
    ${path(
      'lead',
      lines.map(({ lead }) => inView(lead)),
    )}
    ${path(
      'ends',
      lines.map(({ lead: [, end] }) => inView([end, end])),
    )}
    ${labels}
  </g>`;
}

function handleShape(handle: Handle): SVGTemplateResult {
  const { x, y } = handle.at;
  if (handle.kind === 'resize')
    return svg`<rect class="sizer" x=${x - 3.5} y=${y - 3.5} width="7" height="7" rx="1"></rect>`;
  if (handle.kind === 'dock')
    return svg`<circle class="socket ${handle.face} ${handle.isDocked ? 'docked' : ''}" cx=${x} cy=${y} r="4"></circle>`;
  return svg`${path('selected', [[handle.from, handle.at]])}<circle class="knob" cx=${x} cy=${y} r="4"></circle>`;
}

/** All that is drawn over the stage. */
export function overlay(board: Board, marks: Marks, isDragging: boolean): SVGTemplateResult {
  const { toView, selected, settings, session } = board;
  const draw = (kind: string, shapes: readonly (Points | undefined)[] = []): SVGTemplateResult =>
    path(
      kind,
      shapes.flatMap((points) => (points ? [points.map((point) => through(toView, point))] : [])),
    );
  const leader = isDragging ? selected.at(-1) : board.subjects.at(-1);
  const scene = measure(board.preview.scene);
  const showsAll = settings.showsAllDocks && session.mode !== 'background';
  const everyWidget = showsAll ? shownWidgets(board).map(({ measured }) => measured) : [];
  return svg`
    ${path('grid', settings.snapsToGrid ? gridLines(board, toView) : [])}
    ${draw('scene', [scene && outlineOf(scene)])}
    ${draw('holder', [leader?.holder?.parent ? outlineOf(leader.holder) : undefined])}
    ${docks(everyWidget, toView, true)}
    ${draw('hovered', marks.outlines)}
    ${draw(
      'selected',
      selected.map((placed) => outlineOf(placed)),
    )}
    ${docks(selected, toView, false)}
    ${isDragging ? nothing : handlesOf(board, leader, toView).map(handleShape)}
    <g class=${marks.isRefused ? 'refused' : ''}>
      ${draw('guide', marks.guides)} ${draw('marquee', [marks.marquee])}
      ${draw('wire', [marks.wire])} ${draw('goal', [marks.goal])}
    </g>
  `;
}
