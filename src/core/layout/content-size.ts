import type { WidthKind } from './arranger.js';
import type { LayoutNode } from './layout-node.js';
import { countLayout, pass } from './pass.js';

/*
 * A node's `answers` list what has been asked about its content, in threes: question, argument,
 * answer. They are a cache, and they are also the record of what depends on that content: if they
 * all come out the same after a change, nothing outside the node needs laying out.
 */
const MIN_WIDTH = 0;
const MAX_WIDTH = 1;
const HEIGHT = 2;
/** Stands for entries that were dropped, and so can no longer be checked. */
const FORGOTTEN = 3;
const NO_HEIGHT = -1;
const LONGEST_LIST = 3 * 8;

/** The error of floating-point sums, which must not make text wrap or a line break. */
export const EPSILON = 1e-6;

function recall({ answers }: LayoutNode, question: number, argument: number): number | undefined {
  for (let index = 0; answers && index < answers.length; index += 3) {
    if (answers[index] === question && answers[index + 1] === argument) return answers[index + 2];
  }
  return undefined;
}

function ask(node: LayoutNode, question: number, argument: number): number {
  const known = recall(node, question, argument);
  if (known !== undefined) return known;

  // Dropping entries in the middle of a pass could make deep nesting take exponential time.
  if (node.countedIn !== pass.id && node.answers && node.answers.length > LONGEST_LIST) {
    node.answers = [FORGOTTEN, 0, 0];
  }
  countLayout(node);
  const kind = question === MIN_WIDTH ? 'min' : 'max';
  const answer =
    question === HEIGHT
      ? node.arranger.contentHeight(node, argument)
      : node.arranger.contentWidth(node, kind, argument === NO_HEIGHT ? undefined : argument);
  // Unlike `push`, this reserves no spare room.
  node.answers = node.answers?.concat(question, argument, answer) ?? [question, argument, answer];
  return answer;
}

export function contentWidth(node: LayoutNode, kind: WidthKind, height?: number): number {
  const argument = node.children.length > 0 ? (height ?? NO_HEIGHT) : NO_HEIGHT;
  return ask(node, kind === 'min' ? MIN_WIDTH : MAX_WIDTH, argument);
}

export function contentHeight(node: LayoutNode, width: number): number {
  return ask(node, HEIGHT, width);
}

/** CSS's `fit-content`: as wide as the content likes, within `room` if it can be that narrow. */
export function fitContent(node: LayoutNode, room: number, height?: number): number {
  if (room <= 0) return contentWidth(node, 'min', height);
  const widest = contentWidth(node, 'max', height);
  return widest <= room + EPSILON ? widest : Math.max(room, contentWidth(node, 'min', height));
}

/** The width of the content at its widest, if that has been measured. */
export function knownMaxWidth(node: LayoutNode): number | undefined {
  return recall(node, MAX_WIDTH, NO_HEIGHT);
}

/** Asks every recorded question again, and returns whether any answer may have changed. */
export function remeasure(node: LayoutNode): boolean {
  const { answers } = node;
  node.answers = undefined;
  for (let index = 0; answers && index < answers.length; index += 3) {
    const question = answers[index]!;
    if (question === FORGOTTEN) return true;
    if (ask(node, question, answers[index + 1]!) !== answers[index + 2]) return true;
  }
  return false;
}
