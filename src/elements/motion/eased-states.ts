import type { Animation, Animator } from '../../core/animation/animator.js';
import { Glide } from '../../core/animation/glide.js';
import { mixLooks } from '../../core/animation/mix-looks.js';
import type { StateEasing } from '../../core/animation/state-easing.js';
import { completeTiming, readTiming } from '../../core/animation/timing.js';
import { BLANK_LOOK, type Look } from '../../core/skin/look.js';
import { splitWords } from '../../core/support/basics.js';
import { memoize } from '../../core/support/bounded-cache.js';
import { isShown } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { pieceLook } from '../../core/tree/styling.js';
import { elementOf } from '../base/widget-core.js';
import { isMotionReduced } from './reduced-motion.js';

const parseTiming = memoize((text) =>
  completeTiming(/^none$/i.test(text) ? { duration: 0 } : readTiming(splitWords(text))),
);

/** The look of a widget, or of one piece of it, and the states that it was last asked for in. */
interface Part {
  target: Look;
  states: string | undefined;
  glide: Glide<Look> | undefined;
}

/** Eases one widget's looks between states. A new skin or a new override shows at once. */
class EasedLooks implements Animation {
  readonly #own: Part;
  readonly #pieces = new Map<string, Part>();
  #animator: Animator | undefined;

  constructor(private readonly node: WidgetNode) {
    this.#own = { target: node.look, states: undefined, glide: undefined };
  }

  own(target: Look, states: string): Look {
    const haveChanged = states !== this.#own.states;
    const look = this.#follow(this.#own, target, states, target.transition);
    // Pieces are asked for only when they are painted, which would start them a frame late.
    if (haveChanged) for (const piece of this.#pieces.keys()) pieceLook(this.node, piece);
    return look;
  }

  piece(name: string, target: Look, states: string): Look {
    const part = this.#pieces.get(name) ?? { target, states, glide: undefined };
    this.#pieces.set(name, part);
    return this.#follow(part, target, states, target.transition ?? this.#own.target.transition);
  }

  advance(deltaMs: number): void {
    const parts = [this.#own, ...this.#pieces.values()];
    for (const part of parts) {
      if (part.glide) part.glide.elapsed += deltaMs;
      if (part.glide?.isOver) part.glide = undefined;
    }
    this.node.invalidate('style');
    this.node.invalidate('paint');
    if (parts.every(({ glide }) => !glide)) this.#animator?.remove(this);
  }

  #follow(part: Part, target: Look, states: string, transition: string | undefined): Look {
    if (states !== part.states) part.glide = this.#glideTo(part, target, transition);
    else if (part.glide) part.glide.values[1] = target;
    part.target = target;
    part.states = states;
    return part.glide?.value ?? target;
  }

  #glideTo(part: Part, target: Look, transition: string | undefined): Glide<Look> | undefined {
    const { node } = this;
    const isSeen = part.target !== BLANK_LOOK && !node.isCulled && isShown(node);
    if (!transition || !isSeen || isMotionReduced(elementOf(node))) return undefined;
    const timing = parseTiming(transition);
    const glide =
      part.glide?.turnTo(target, timing) ?? new Glide(mixLooks, [part.target, target], timing);
    if (glide.isOver || glide.values[0] === target) return undefined;
    this.#animator?.remove(this);
    this.#animator = node.scene?.animator;
    this.#animator?.add(this);
    return glide;
  }
}

const looks = new WeakMap<WidgetNode, EasedLooks>();

export const easedStates: StateEasing = {
  isInUse: false,
  check(text) {
    parseTiming(text);
    this.isInUse = true;
  },
  look(node, piece, target, states) {
    if (target.transition && !looks.has(node)) looks.set(node, new EasedLooks(node));
    const eased = looks.get(node);
    if (!eased) return target;
    const key = states.join();
    return piece === undefined ? eased.own(target, key) : eased.piece(piece, target, key);
  },
};
