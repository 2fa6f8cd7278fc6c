import type { LayoutNode } from './layout-node.js';

/** One quantity of one widget in the dock graph. */
export interface Variable {
  readonly node: LayoutNode;
  readonly quantity: number;
  value: number;
  /** Whether its rule does without the inputs that only refine it. */
  isLoose: boolean;
  inputs: readonly Variable[];
  dependents: Variable[] | undefined;
  /** Its place in the order of solving. */
  rank: number;
}

export const UNRANKED = -1;

/**
 * Orders `goals` and all that they depend on, each after its inputs, without recursion. A cycle goes
 * to `onCycle` with each variable before the one that it reads; the order is then of no use.
 */
export function orderVariables(
  goals: readonly Variable[],
  findInputs: (variable: Variable) => readonly Variable[],
  onCycle: (cycle: Variable[]) => void,
): Variable[] {
  const order: Variable[] = [];
  const path: Variable[] = [];
  const nextInputs: number[] = [];

  const enter = (variable: Variable): void => {
    // While a variable is on the path, its rank counts down from UNRANKED with its depth.
    variable.rank = UNRANKED - path.push(variable);
    variable.inputs = findInputs(variable);
    nextInputs.push(0);
  };

  for (const goal of goals) {
    if (goal.rank === UNRANKED) enter(goal);
    while (path.length > 0) {
      const variable = path.at(-1)!;
      const input = variable.inputs[nextInputs[path.length - 1]!++];
      if (!input) {
        variable.rank = order.push(variable) - 1;
        path.pop();
        nextInputs.pop();
      } else if (input.rank === UNRANKED) {
        enter(input);
      } else if (input.rank < UNRANKED) {
        onCycle(path.slice(UNRANKED - input.rank - 1));
      }
    }
  }
  return order;
}
