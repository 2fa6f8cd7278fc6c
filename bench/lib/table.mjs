const UNITS = { main: 'ms', all: 'ms', own: 'ms', heap: 'MB', size: 'kB' };

/** A Markdown table with a row for each figure, and a further row for each further target. */
export function formatTable(cases, peers, results) {
  const header = ['Workload', 'Figure', ...peers, 'Ratio', 'Target', 'Verdict'];
  const rows = cases.flatMap((benchCase) =>
    benchCase.figures.flatMap((figure) => rowsOf(benchCase, figure, peers, results)),
  );

  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => row[column].length)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  return [header, rule, ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

function rowsOf({ name, frames, each = 'a frame', targets }, figure, peers, results) {
  const unit = UNITS[figure] === 'ms' && frames ? `ms ${each}` : UNITS[figure];
  const measured = [
    name,
    unit ? `${figure}, ${unit}` : figure,
    ...peers.map((peer) => formatNumber(results.median(name, peer, figure))),
  ];
  const blank = measured.map(() => '');

  const own = targets.filter((target) => target.figure === figure);
  if (own.length === 0) return [[...measured, '', '', '']];
  return own.map((target, index) => [
    ...(index === 0 ? measured : blank),
    ...targetCells(target, results.judge(name, target)),
  ]);
}

function targetCells(target, { value, verdict }) {
  const rival = target.case ?? target.peers;
  if (!rival) return ['', `≤ ${target.limit}`, verdict];
  const ratio = value === undefined ? '–' : `${value.toFixed(2)}×`;
  return [ratio, `≤ ${target.limit}× ${rival}`, verdict];
}

function formatNumber(value) {
  return value?.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : 1 }) ?? '–';
}
