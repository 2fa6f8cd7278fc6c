import { isPercent } from '../values/length.js';
import type { Context, WidthKind } from './arranger.js';
import type { LayoutNode } from './layout-node.js';
import { countLayout, pass } from './pass.js';

/**
 * Something that was asked about a node's content. A node's answers are a cache, and they are also
 * the record of what depends on that content: if they all come out the same after a change, nothing
 * outside the node needs laying out.
 */
export interface Answer extends Context {
  /** A kind of width, the width at which the height was asked, or `widthFollowsHeight`. */
  readonly question: WidthKind | number | 'follows';
  readonly size: number;
  readonly next: Answer | undefined;
}

/** The error of floating-point sums, which must not make text wrap or a line break. */
export const EPSILON = 1e-6;

const NO_CONTEXT: Context = {};
const MOST_ANSWERS = 8;
/** Stands for answers that were dropped, and so can no longer be checked. */
const FORGOTTEN: Answer = { question: NaN, size: NaN, next: undefined };

/** Whether the node's children can depend on what its own limits of height are a percentage of. */
export function usesWholeHeight({ arranger, host }: LayoutNode): boolean {
  return arranger.flows && (isPercent(host.values.minHeight) || isPercent(host.values.maxHeight));
}

/** Drops what cannot matter to the node, so that more questions have a known answer. */
function relevant(node: LayoutNode, context: Context): Context {
  if (node.arranger.keepsShape) return context;
  if (!node.arranger.flows)
    return node.children.length > 0 ? { height: context.height } : NO_CONTEXT;
  const { minWidth, maxWidth } = node.host.values;
  return {
    height: context.height,
    wholeWidth: isPercent(minWidth) || isPercent(maxWidth) ? context.wholeWidth : undefined,
    wholeHeight: usesWholeHeight(node) ? context.wholeHeight : undefined,
  };
}

function compute(node: LayoutNode, question: Answer['question'], context: Context): number {
  if (question === 'follows') {
    return Number(node.arranger.wrapsByHeight?.(node) || node.children.some(widthFollowsHeight));
  }
  if (typeof question === 'number') return node.arranger.contentHeight(node, question, context);
  return node.arranger.contentWidth(node, question, context);
}

function ask(node: LayoutNode, question: Answer['question'], context: Context): number {
  const { height, wholeWidth, wholeHeight } = context;
  let count = 0;
  for (let answer = node.answers; answer; answer = answer.next, count++) {
    const isSameWhole = answer.wholeWidth === wholeWidth && answer.wholeHeight === wholeHeight;
    if (answer.question === question && answer.height === height && isSameWhole) return answer.size;
  }

  // Dropping answers in the middle of a pass could make deep nesting take exponential time.
  if (count > MOST_ANSWERS && node.countedIn !== pass.id) node.answers = FORGOTTEN;
  countLayout(node);
  const size = compute(node, question, context);
  node.answers = { question, height, wholeWidth, wholeHeight, size, next: node.answers };
  return size;
}

export function contentHeight(node: LayoutNode, width: number, wholeHeight?: number): number {
  return ask(node, width, relevant(node, { wholeHeight }));
}

/** CSS's `fit-content`: as wide as the content likes, within `room` if it can be that narrow. */
export function fitContent(node: LayoutNode, room: number, context: Context): number {
  context = relevant(node, context);
  if (room <= 0) return ask(node, 'min', context);
  const widest = ask(node, 'max', context);
  return widest <= room + EPSILON ? widest : Math.max(room, ask(node, 'min', context));
}

/** Whether a ratio or a wrapping column, in the node or inside it, ties its width to its height. */
export function widthFollowsHeight(node: LayoutNode): boolean {
  const { aspectRatio, width, height, hidden } = node.host.values;
  if (hidden || typeof width === 'number') return false;
  if (node.arranger.keepsShape && isPercent(height)) return true;
  return !!aspectRatio || (node.children.length > 0 && ask(node, 'follows', NO_CONTEXT) === 1);
}

/** The width of the content at its widest, if that has been measured. */
export function knownMaxWidth(node: LayoutNode): number | undefined {
  let answer = node.answers;
  while (answer && (answer.question !== 'max' || answer.height !== undefined)) answer = answer.next;
  return answer?.size;
}

/** Asks again, oldest first: a new width makes the heights at the old one moot. */
function differs(node: LayoutNode, answer: Answer | undefined): boolean {
  if (!answer) return false;
  if (answer === FORGOTTEN || differs(node, answer.next)) return true;
  return ask(node, answer.question, answer) !== answer.size;
}

/** Forgets the node's answers, and returns whether any of them may have changed. */
export function remeasure(node: LayoutNode): boolean {
  const { answers } = node;
  node.answers = undefined;
  return differs(node, answers);
}
