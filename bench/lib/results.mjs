import { SUBJECT } from './lineup.js';

/** The runs of a benchmark, and what they say about its targets. */
export class Results {
  #runs = [];

  add(caseName, peer, { kind, figures }) {
    this.#runs.push({ caseName, peer, kind, figures });
  }

  /** `undefined` if it was not measured. */
  median(caseName, peer, figure) {
    const values = this.#runs
      .filter((run) => run.caseName === caseName && run.peer === peer)
      .map((run) => run.figures[figure])
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    if (values.length === 0) return undefined;
    const middle = (values.length - 1) / 2;
    return (values[Math.floor(middle)] + values[Math.ceil(middle)]) / 2;
  }

  /**
   * Whether a target is `met` or `missed`, by the `subject` that comes nearest, with the `values`
   * that it limits: a figure or a ratio for each of the target's figures.
   */
  judge(caseName, target) {
    const [best] = (target.of ?? [SUBJECT])
      .map((subject) => ({ subject, values: this.#valuesOf(subject, caseName, target) }))
      .filter(({ values }) => !values.some(Number.isNaN))
      .sort((a, b) => Math.max(...a.values) - Math.max(...b.values));
    if (!best) return { verdict: 'not measured' };
    return { ...best, verdict: Math.max(...best.values) <= target.limit ? 'met' : 'missed' };
  }

  #valuesOf(subject, caseName, target) {
    return [target.figure].flat().map((figure) => {
      const value = this.median(caseName, subject, figure);
      if (target.case) return value / this.median(target.case, subject, figure);
      return value / (target.peers ? this.#best(caseName, target.peers, figure) : 1);
    });
  }

  #best(caseName, peers, figure) {
    const medians = this.#runs
      .filter((run) => run.caseName === caseName && [run.kind, run.peer].includes(peers))
      .map((run) => this.median(caseName, run.peer, figure));
    return medians.length > 0 ? Math.min(...medians) : undefined;
  }
}
