import type { Point } from '../../../../core/geometry/rect.js';
import type { TextCommand } from '../../../../core/paint/commands.js';
import type { DrawItem } from '../../../../core/paint/draw-item.js';
import type { WidgetNode } from '../../../../core/tree/node.js';
import type { Masks } from './masks.js';
import type { ShownWidgets } from './places.js';

interface Reading {
  widgets: ShownWidgets;
  masks: Masks;
  within: Element | undefined;
}

/** What shows of a text command, and where the whole of it lies. */
interface Run extends Pick<TextCommand, 'text' | 'x' | 'y' | 'rtl'> {
  readonly width: number;
  readonly size: number;
}

/** Reads the draw commands, which every renderer is given alike. */
export function drawnText({ widgets, masks, within }: Reading): string[] {
  // In multiples of the font's size.
  const MIDDLE_HEIGHT = 0.3;
  const LEAST_SPACE = 0.15;
  const LEAST_LINE_STEP = 0.6;

  const context = document.createElement('canvas').getContext('2d')!;
  const segmenter = new Intl.Segmenter();

  function widthOf(text: string, { font, letterSpacing, rtl, lang }: TextCommand): number {
    if (font.bitmap) return font.bitmap.shape(text, letterSpacing, rtl, lang).width;
    context.font = font.css;
    return context.measureText(text).width + letterSpacing * [...segmenter.segment(text)].length;
  }

  function shows(point: Point, command: TextCommand, { pose }: DrawItem): boolean {
    for (let mask = command.clip; mask; mask = mask.outer) {
      if (!masks.passes(mask, point)) return false;
    }
    const matrix = DOMMatrix.fromMatrix(pose.matrix);
    const isFlat = matrix.a * matrix.d === matrix.b * matrix.c;
    return !isFlat && masks.allPass(pose.clip, matrix.transformPoint(point));
  }

  function runOf(command: TextCommand, item: DrawItem): Run {
    const { text, x, y, rtl, font } = command;
    const width = widthOf(text, command);
    let shown = '';
    let start = 0;
    for (const { segment, index } of segmenter.segment(text)) {
      const end = widthOf(text.slice(0, index + segment.length), command);
      const along = (start + end) / 2;
      const middle = { x: x + (rtl ? width - along : along), y: y - font.size * MIDDLE_HEIGHT };
      if (shows(middle, command, item)) shown += segment;
      start = end;
    }
    // A joiner at an end only keeps a letter's shape where its word was cut.
    return { text: shown.replace(/^\u200d|\u200d$/g, ''), x, y, rtl, width, size: font.size };
  }

  /** A run with an outline or a shadow may be drawn twice in one place. */
  function runsOf(item: DrawItem): Run[] {
    const runs = new Map<string, Run>();
    for (const command of item.commands) {
      if (command.kind !== 'text' || !(command.color ?? command.outline)) continue;
      runs.set(`${command.x} ${command.y} ${command.text}`, runOf(command, item));
    }
    return [...runs.values()].filter((run) => run.text);
  }

  /** Splits a list before each run for which `isBreak` holds. */
  function split(runs: Run[], isBreak: (run: Run, previous: Run) => boolean): Run[][] {
    const groups: Run[][] = [];
    runs.forEach((run, index) => {
      if (index === 0 || isBreak(run, runs[index - 1]!)) groups.push([]);
      groups.at(-1)!.push(run);
    });
    return groups;
  }

  /** With `auto`, a line reads from whichever of its ends comes first in the widget's own text. */
  function readsLeftward(line: Run[], element: Element, { inherited }: WidgetNode): boolean {
    if (inherited.direction !== 'auto') return inherited.direction === 'rtl';
    const [left, right] = [line[0]!, line.at(-1)!];
    if (left.rtl === right.rtl) return left.rtl;
    const source = `${element.shadowRoot?.textContent ?? ''}${element.textContent}`;
    return source.indexOf(right.text.trim()) < source.indexOf(left.text.trim());
  }

  /** Takes runs from left to right. */
  function readLine(line: Run[], isLeftward: boolean): string {
    const spans = split(line, (run, previous) => run.rtl !== previous.rtl).map((span) => {
      const isForward = !span[0]!.rtl;
      return { runs: isForward ? span : span.toReversed(), leftmost: span[0]! };
    });
    const hasGapBefore = (run: Run): boolean => {
      const previous = line[line.indexOf(run) - 1];
      return !!previous && run.x - previous.x - previous.width > run.size * LEAST_SPACE;
    };
    const parts = spans.flatMap(({ runs, leftmost }) => {
      const words = runs.map((run) => {
        const space = run !== leftmost && hasGapBefore(run) ? ' ' : '';
        return run.rtl ? run.text + space : space + run.text;
      });
      return [hasGapBefore(leftmost) ? ' ' : '', words.join('')];
    });
    return (isLeftward ? parts.toReversed() : parts).join('').trim();
  }

  function read(item: DrawItem, element: Element, node: WidgetNode): string {
    const downward = runsOf(item).sort((a, b) => a.y - b.y);
    return split(downward, (run, previous) => run.y - previous.y > run.size * LEAST_LINE_STEP)
      .map((line) => line.sort((a, b) => a.x - b.x))
      .map((line) => readLine(line, readsLeftward(line, element, node)))
      .filter(Boolean)
      .join('\n');
  }

  function isWithin(node: WidgetNode | undefined): boolean {
    return !within || (!!node && (node === widgets.get(within) || isWithin(node.parent)));
  }

  return [...widgets]
    .filter(([, node]) => isWithin(node))
    .flatMap(([element, node]) => {
      const items = node.overlay ? [node.item, node.overlay] : [node.item];
      return items.map((item) => ({ item, element, node }));
    })
    .filter(({ item: { bounds, pose } }) => bounds.width > 0 && pose.tint?.[3] !== 0)
    .sort((a, b) => a.item.index - b.item.index)
    .map(({ item, element, node }) => read(item, element, node))
    .filter(Boolean);
}
