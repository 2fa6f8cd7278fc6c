import { FACES } from '../values/dock.js';
import type { Variable } from './dock-order.js';
import { reportDock, type ResolvedDock } from './docks.js';
import { axisOf, END, isStretched, SIZE, WIDTH_LIMIT } from './free-rules.js';
import { X } from './sizing.js';

const NAMES = [...FACES, 'width', 'height'];
const LONGEST_REPORT = 8;

function inputOf(cycle: readonly Variable[], index: number): Variable {
  return cycle[(index + 1) % cycle.length]!;
}

/** The face whose dock makes `variable` read `input`, or -1 if no dock does. */
function dockedFace({ node, quantity }: Variable, input: Variable): number {
  if (quantity >= WIDTH_LIMIT) return -1;
  // Either size may read either far dock, since a width can follow from a stretched height.
  const isRead = (face: number): boolean =>
    quantity < SIZE ? face === quantity : face >= END && isStretched(node, axisOf(face));
  const holds = (dock: ResolvedDock | undefined, face: number): boolean =>
    dock?.target === input.node && axisOf(face) === axisOf(input.quantity) && isRead(face);
  return node.docks?.findIndex(holds) ?? -1;
}

function describeCycle(cycle: readonly Variable[]): string {
  const faces = cycle.filter(({ quantity }) => quantity < WIDTH_LIMIT);
  const name = ({ node, quantity }: Variable): string =>
    `${NAMES[quantity]} of ${node.host.describe()}`;
  const steps = faces.slice(0, LONGEST_REPORT).map(name);
  if (faces.length > LONGEST_REPORT) steps.push(`${faces.length - LONGEST_REPORT} more`);
  return [...steps, steps[0]].join(' → ');
}

/** Reports and removes one dock of a cycle, unless the cycle has lost one already. */
export function removeDockOf(cycle: readonly Variable[], removed: Set<Variable>): void {
  if (cycle.some((variable) => removed.has(variable))) return;
  const faces = cycle.map((variable, index) => dockedFace(variable, inputOf(cycle, index)));
  const index = faces.findLastIndex((face) => face >= 0);
  if (index < 0) return;
  const variable = cycle[index]!;
  const path = describeCycle([...cycle.slice(index), ...cycle.slice(0, index)]);
  const remedy = 'Remove one of these docks, or dock to a face that does not depend on this one.';
  reportDock(variable.node, faces[index]!, `it makes a cycle: ${path}. ${remedy}`);
  variable.node.docks = variable.node.docks!.map((dock, face) =>
    face === faces[index] ? undefined : dock,
  );
  removed.add(variable);
}

/** What is lost by loosening a variable. A width that loses its room no longer wraps. */
function costOfLoosening(variable: Variable, input: Variable): number {
  if (variable.quantity !== SIZE + X) return 0;
  return isStretched(input.node, X) ? 1 : 2;
}

/** Breaks a cycle that has no need to be one, by loosening the variable that loses least. */
export function loosenOneOf(
  cycle: readonly Variable[],
  looseInputs: (variable: Variable) => readonly Variable[],
): void {
  let cheapest: Variable | undefined;
  let lowestCost = Infinity;
  for (const [index, variable] of cycle.entries()) {
    const input = inputOf(cycle, index);
    if (looseInputs(variable).includes(input)) continue;
    if (variable.isLoose) return;
    const cost = costOfLoosening(variable, input);
    if (cost < lowestCost) [cheapest, lowestCost] = [variable, cost];
  }
  if (cheapest) cheapest.isLoose = true;
}
