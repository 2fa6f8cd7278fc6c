import type { Point } from '../geometry/rect.js';
import type { Painter } from './painter.js';
import type { PathBuilder } from './path.js';

const GRID = 8;

/**
 * Draws a small vector icon `size` wide. An icon is figures parted by spaces. A figure is a line
 * through points, each two digits on a grid from 0 to 8. With `*` before it, it is filled, and with
 * `~` it is thin. The figure `o` is a circle.
 */
export function paintIcon(
  painter: Painter,
  icon: string,
  center: Point,
  size: number,
  color: string | undefined,
): void {
  const offsetOf = (digit: string): number => (Number(digit) / GRID - 0.5) * size;
  for (const figure of icon.split(' ')) {
    const trace = (path: PathBuilder): void => {
      if (figure === 'o') path.arc(center, size * 0.42);
      for (const [, x, y] of figure.matchAll(/(\d)(\d)/g)) {
        path.lineTo(center.x + offsetOf(x!), center.y + offsetOf(y!));
      }
    };
    const lineWidth = size / (figure.startsWith('~') ? 14 : 6.5);
    painter.path(trace, figure.startsWith('*') ? { fill: color } : { stroke: color, lineWidth });
  }
}
