import { sameItems } from '../support/basics.js';
import { loosenOneOf, removeDockOf } from './dock-cycles.js';
import { orderVariables, UNRANKED, type Variable } from './dock-order.js';
import { type Docks, isLinked, resolveDocks, sameTargets } from './docks.js';
import { type Solver, WIDTH_LIMIT } from './free-rules.js';
import { evaluate, PLACED } from './graph-rules.js';
import type { LayoutNode } from './layout-node.js';
import { countLayout } from './pass.js';

/**
 * Solves, face by face, the widgets of a scene that depend on more than their parent's size, along
 * with their targets and the ancestors of both. A change of structure takes a new graph.
 */
export class DockGraph {
  /** The widgets with a `relative-to`, or a dock to anything but `parent`. */
  readonly linked: LayoutNode[] = [];
  /** Whether a dock is ignored because it makes a cycle. */
  hasMistakes = false;
  /** By node and quantity. */
  readonly #variables = new Map<LayoutNode, (Variable | undefined)[]>();
  /** The inputs that each loose variable does without. */
  readonly #forgone = new Map<Variable, Variable[]>();
  readonly #order: Variable[];
  /** By rank: 1 if the variable must be solved again. */
  readonly #dirty: Uint8Array;

  constructor(root: LayoutNode) {
    const previousDocks = new Map<LayoutNode, Docks | undefined>();
    this.#collect(root, root, previousDocks);
    for (const node of this.linked) {
      this.#include(node);
      for (const dock of node.docks ?? []) this.#include(dock?.target);
    }

    for (const node of this.#variables.keys()) {
      if (!previousDocks.has(node)) previousDocks.set(node, node.docks);
    }

    this.#order = this.#sortWithoutCycles();
    this.#dirty = new Uint8Array(this.#order.length).fill(1);
    for (const variable of this.#order) {
      const { node, quantity, inputs, isLoose } = variable;
      for (const input of inputs) (input.dependents ??= []).push(variable);
      if (isLoose) this.#forgone.set(variable, this.#trace(variable, false));
      if (quantity < WIDTH_LIMIT && node.parent) (node.parent.childVariables ??= []).push(variable);
    }

    for (const [node, docks] of previousDocks) {
      const isStale = !node.inGraph || node.host.values.relativeTo !== 'parent';
      if (isStale || !sameTargets(docks, node.docks)) node.invalidatePlace();
    }
  }

  /** Whether the graph still fits a node whose placement has changed. */
  fits(node: LayoutNode): boolean {
    const variables = this.#variables.get(node);
    return !!variables?.every((variable) => {
      if (!variable || variable.rank === UNRANKED) return true;
      const forgone = this.#forgone.get(variable);
      if (forgone && !sameItems(forgone, this.#trace(variable, false))) return false;
      return sameItems(variable.inputs, this.#trace(variable, variable.isLoose));
    });
  }

  /** Has the node's variables solved again. */
  invalidate(node: LayoutNode): void {
    for (const variable of this.#variables.get(node) ?? []) {
      if (variable && variable.rank >= 0) this.#dirty[variable.rank] = 1;
    }
  }

  /** Solves what is invalid, and whatever reads a value that comes out changed. */
  solve(): void {
    const dirty = this.#dirty;
    const solver = {
      isLoose: false,
      isInScene: true,
      read: (node: LayoutNode, quantity: number) => this.#variable(node, quantity).value,
    };
    for (let rank = dirty.indexOf(1); rank >= 0; rank = dirty.indexOf(1, rank)) {
      dirty[rank] = 0;
      const variable = this.#order[rank]!;
      countLayout(variable.node);
      solver.isLoose = variable.isLoose;
      const value = evaluate(variable.node, variable.quantity, solver);
      if (value === variable.value) continue;
      variable.value = value;
      for (const dependent of variable.dependents ?? []) dirty[dependent.rank] = 1;
    }
  }

  /** Walks in document order, so that which dock of a cycle goes never depends on history. */
  #collect(node: LayoutNode, root: LayoutNode, previous: Map<LayoutNode, Docks | undefined>): void {
    node.childVariables = undefined;
    for (const child of node.children) {
      child.isLinked = isLinked(child);
      if (child.isLinked) this.linked.push(child);
      if (child.isLinked || child.inGraph) {
        previous.set(child, child.docks);
        child.docks = resolveDocks(child, root);
        child.inGraph = false;
      }
      this.#collect(child, root, previous);
    }
  }

  #include(node: LayoutNode | undefined): void {
    for (; node && !this.#variables.has(node); node = node.parent) {
      node.inGraph = true;
      this.#variables.set(node, []);
    }
  }

  #variable(node: LayoutNode, quantity: number): Variable {
    return (this.#variables.get(node)![quantity] ??= {
      node,
      quantity,
      value: NaN,
      isLoose: false,
      inputs: [],
      dependents: undefined,
      rank: UNRANKED,
    });
  }

  /** The inputs that a variable's rule reads. */
  #trace({ node, quantity }: Variable, isLoose: boolean): Variable[] {
    const inputs: Variable[] = [];
    const read: Solver['read'] = (source, wanted) => {
      inputs.push(this.#variable(source, wanted));
      return 0;
    };
    evaluate(node, quantity, { read, isLoose, isInScene: true, isTracing: true });
    return inputs;
  }

  /** The order of solving, or `undefined` if there was a cycle. */
  #sort(isAllLoose: boolean, onCycle?: (cycle: Variable[]) => void): Variable[] | undefined {
    const goals: Variable[] = [];
    for (const [node, variables] of this.#variables) {
      for (const variable of variables) if (variable) variable.rank = UNRANKED;
      goals.push(this.#variable(node, PLACED));
    }
    let cycles = 0;
    const order = orderVariables(
      goals,
      (variable) => this.#trace(variable, isAllLoose || variable.isLoose),
      (cycle) => {
        cycles++;
        onCycle?.(cycle);
      },
    );
    return cycles > 0 ? undefined : order;
  }

  #sortWithoutCycles(): Variable[] {
    let order = this.#sort(false);
    if (order) return order;
    // A cycle that remains with every variable loose is the author's mistake.
    for (let isAcyclic = false; !isAcyclic;) {
      const removed = new Set<Variable>();
      isAcyclic = !!this.#sort(true, (cycle) => removeDockOf(cycle, removed));
      this.hasMistakes ||= !isAcyclic;
    }
    const looseInputs = (variable: Variable): Variable[] => this.#trace(variable, true);
    while (!order) order = this.#sort(false, (cycle) => loosenOneOf(cycle, looseInputs));
    return order;
  }
}
