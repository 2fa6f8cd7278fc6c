const UNITS = {
  main: 'ms',
  all: 'ms',
  own: 'ms',
  update: 'ms',
  commands: 'ms',
  heap: 'MB',
  size: 'kB',
};
const RIVALS = { canvas: 'the best canvas peer', DOM: 'the better DOM', dom: 'plain DOM' };

/** A Markdown table with a row for each figure and a column for each peer. */
export function formatFigures(cases, peers, results) {
  const rows = cases.flatMap((benchCase) =>
    benchCase.figures.map((figure) => [
      benchCase.name,
      labelOf(benchCase, figure),
      ...peers.map((peer) => formatNumber(results.median(benchCase.name, peer, figure))),
    ]),
  );
  return markdown(['Workload', 'Figure', ...peers], rows);
}

/** A Markdown table with a row for each target. */
export function formatTargets(cases, results) {
  const rows = cases.flatMap((benchCase) =>
    benchCase.targets.map((target) => [
      benchCase.name,
      ...targetCells(benchCase, target, results.judge(benchCase.name, target)),
    ]),
  );
  return markdown(['Workload', 'Figure', 'Target', 'Measured', 'Verdict'], rows);
}

function targetCells(benchCase, target, { subject, values, verdict }) {
  const rival = target.case ?? RIVALS[target.peers] ?? target.peers;
  const figure = rival ? [target.figure].flat().join(' and ') : labelOf(benchCase, target.figure);
  const limit = rival ? `≤ ${target.limit}× ${rival}` : `≤ ${target.limit}`;
  const format = rival ? (ratio) => `${ratio.toFixed(2)}×` : formatNumber;
  const measured = values?.map(format).join(' and ') ?? '–';
  if (!target.of) return [figure, limit, measured, verdict];
  return [
    figure,
    `${target.of.join(' or ')} ${limit}`,
    `${subject ?? ''} ${measured}`.trim(),
    verdict,
  ];
}

function labelOf({ frames, each = 'a frame' }, figure) {
  const unit = UNITS[figure] === 'ms' && frames ? `ms ${each}` : UNITS[figure];
  return unit ? `${figure}, ${unit}` : figure;
}

function markdown(header, rows) {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => row[column].length)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  return [header, rule, ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

function formatNumber(value) {
  const digits = value < 0.1 ? 3 : value < 10 ? 2 : 1;
  return value?.toLocaleString('en', { maximumFractionDigits: digits }) ?? '–';
}
