import type { Point } from '../geometry/rect.js';
import type { ActionInput, InputProcessor } from './processor.js';
import type { Scrollable, Scroller } from './scroller.js';

/** Units for one push of a direction. */
const STEP = 48;
/** A page leaves a little of the last one in view. */
const PAGE = 0.9;

/** Scrolls by keys. It declines at the end, so that a direction can move focus on. */
export class ScrollKeys implements InputProcessor {
  readonly actions = [
    'up',
    'down',
    'left',
    'right',
    'key:PageUp',
    'key:PageDown',
    'key:Home',
    'key:End',
  ];

  constructor(
    private readonly target: Scrollable,
    private readonly scroller: Scroller,
    /** Whether the view itself has a player's focus, and not something inside it. */
    private readonly isFocused: (player: number) => boolean,
  ) {}

  onAction({ action, phase, player }: ActionInput): boolean {
    if (phase === 'release' || !(this.isFocused(player) || action.startsWith('key:Page')))
      return false;
    const { scroller } = this;
    const { view, limit } = this.target;
    const page = (limit.y > 0 ? view.height : view.width) * PAGE;
    const moves: Record<string, Point> = {
      up: { x: 0, y: -STEP },
      down: { x: 0, y: STEP },
      left: { x: -STEP, y: 0 },
      right: { x: STEP, y: 0 },
      'key:PageUp': scroller.onward(-page),
      'key:PageDown': scroller.onward(page),
      'key:Home': scroller.onward(-Infinity),
      'key:End': scroller.onward(Infinity),
    };
    scroller.stop();
    return scroller.scrollBy(moves[action]!);
  }
}
