import { SUBJECT } from './catalogue.mjs';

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
      .sort((a, b) => a - b);
    if (values.length === 0) return undefined;
    const middle = (values.length - 1) / 2;
    return (values[Math.floor(middle)] + values[Math.ceil(middle)]) / 2;
  }

  /** The figure or ratio that a target limits, and whether it is `met` or `missed`. */
  judge(caseName, target) {
    const value = this.median(caseName, SUBJECT, target.figure) / this.#divisor(caseName, target);
    if (Number.isNaN(value)) return { verdict: 'not measured' };
    return { value, verdict: value <= target.limit ? 'met' : 'missed' };
  }

  #divisor(caseName, target) {
    if (target.case) return this.median(target.case, SUBJECT, target.figure);
    if (!target.peers) return 1;
    const medians = this.#runs
      .filter((run) => run.caseName === caseName && run.kind === target.peers)
      .map((run) => this.median(caseName, run.peer, target.figure));
    return medians.length > 0 ? Math.min(...medians) : undefined;
  }
}
