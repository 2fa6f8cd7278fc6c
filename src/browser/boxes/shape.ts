import type { WidgetNode } from '../../core/tree/node.js';

const CELLS = 24;

/**
 * A CSS clip path of the cells that lie wholly inside a widget's own shape. It errs on the small
 * side: a press that misses the box is still found by the hit test, but not the other way round.
 */
export function shapeClipPath({ client, layout: { width, height } }: WidgetNode): string {
  const [cellWidth, cellHeight] = [width / CELLS, height / CELLS];
  const corners = Array.from({ length: CELLS + 1 }, (_, row) =>
    Array.from({ length: CELLS + 1 }, (_unused, column) =>
      client.containsPoint({
        x: Math.min(column, CELLS - 0.01) * cellWidth,
        y: Math.min(row, CELLS - 0.01) * cellHeight,
      }),
    ),
  );
  let path = 'M0 0';
  for (let row = 0; row < CELLS; row++) {
    const isInside = (column: number): boolean =>
      !!corners[row]![column] && !!corners[row + 1]![column];
    for (let start = 0; start < CELLS; start++) {
      if (!isInside(start)) continue;
      let end = start;
      while (isInside(end + 1)) end++;
      const length = (end - start) * cellWidth;
      path += `M${start * cellWidth} ${row * cellHeight}h${length}v${cellHeight}h${-length}Z`;
      start = end;
    }
  }
  return `path("${path}")`;
}
