import { transformPoint, untransformPoint } from '../geometry/matrix.js';
import type { Point } from '../geometry/rect.js';
import { chainInLayer, chainOf, closest, isDisabled, isOperable } from '../tree/ancestry.js';
import type { WidgetNode } from '../tree/node.js';
import type { Pipeline } from '../tree/pipeline.js';
import type { FocusDirector } from './focus-director.js';
import { canFocus } from './focus-order.js';
import { type Hit, hitTest, NO_HIT, pointerPlayer } from './hit-test.js';
import { hasPointerProcessor, Press, type PressPort } from './press.js';
import {
  askProcessors,
  type PointerInput,
  type PointerPhase,
  type PointerSample,
} from './processor.js';

export interface PointerPort extends Omit<PressPort, 'describe'> {
  /** The player for whom a pointer acts in a scene that belongs to all. */
  defaultPlayer(): number;
}

/** Any button of any pointer going down, anywhere on the page. */
export interface SeenPress {
  readonly sample: PointerSample;
  readonly under: Hit;
  readonly player: number;
  /** As in `MouseEvent.button`. */
  readonly button: number;
}

interface Pointer {
  sample: PointerSample;
  under: Hit;
  /** The widgets that have been told `enter`. */
  entered: readonly WidgetNode[];
  press: Press | undefined;
}

/** Follows each pointer over the stage: what it hovers, and the press that it makes. */
export class PointerRouter {
  /** Each sees every press before any widget does, and returns whether to keep it from them all. */
  readonly watchers = new Set<(press: SeenPress) => boolean>();
  /** Each hears where a pointer is, whenever it or the stage beneath it may have moved. */
  readonly followers = new Set<(sample: PointerSample) => void>();
  readonly #pointers = new Map<number, Pointer>();
  readonly #lit = { hover: new Set<WidgetNode>(), pressed: new Set<WidgetNode>() };
  readonly #pressPort: PressPort;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly focus: FocusDirector,
    private readonly port: PointerPort,
  ) {
    this.#pressPort = { ...port, describe: (...details) => this.#describe(...details) };
  }

  /** The cursor of whatever the mouse holds, or else is over. */
  get cursor(): string {
    const mouse = this.#pointers.get(0);
    const node = (mouse?.press?.hit ?? mouse?.under)?.solid;
    const styled = closest(node, (link) => link.look.cursor !== 'default');
    return styled && !isDisabled(node!) ? styled.look.cursor : 'default';
  }

  hitAt(point: Point): Hit {
    return hitTest(this.pipeline, this.#toPixels(point), this.port.defaultPlayer());
  }

  /** Whether the UI took the press that a pointer is making. */
  owns(pointerId: number): boolean {
    return !!this.#pointers.get(pointerId)?.press?.hit.isTaken;
  }

  move(sample: PointerSample, under: Hit): void {
    const pointer = this.#follow(sample, under);
    pointer.press?.validate();
    if (pointer.press) pointer.press.move(sample);
    else this.#hover(sample, under);
    this.#light();
  }

  /** Shows a press to the watchers. Returns whether any of them keeps it. */
  screen(sample: PointerSample, under: Hit, button: number): boolean {
    const player = pointerPlayer(under.solid, this.port.defaultPlayer());
    return [...this.watchers]
      .map((watch) => watch({ sample, under, player, button }))
      .includes(true);
  }

  /** Starts a press, which becomes a drag once it has gone `threshold` units. */
  down(sample: PointerSample, under: Hit, threshold: number): void {
    this.cancel(sample.pointerId);
    const pointer = this.#follow(sample, under);
    const player = pointerPlayer(under.solid ?? under.observers[0], this.port.defaultPlayer());
    const press = new Press(this.#pressPort, under, sample, player, threshold);
    pointer.press = press;
    this.#focusFor(press, sample, false);
    press.begin();
    this.#light();
  }

  up(sample: PointerSample, under: Hit): void {
    const pointer = this.#pointers.get(sample.pointerId);
    const press = pointer?.press;
    if (!press) return;
    pointer.press = undefined;
    press.validate();
    if (press.isTap) this.#focusFor(press, sample, true);
    press.end(sample, under);
    this.#follow(sample, under);
    this.#light();
  }

  cancel(pointerId: number): void {
    const pointer = this.#pointers.get(pointerId);
    const press = pointer?.press;
    if (!press) return;
    pointer.press = undefined;
    press.cancel();
    this.#light();
  }

  /** The pointer has left the stage, or no longer exists. */
  leave(pointerId: number): void {
    this.cancel(pointerId);
    const pointer = this.#pointers.get(pointerId);
    if (!pointer) return;
    this.#follow(pointer.sample, NO_HIT);
    this.#pointers.delete(pointerId);
    this.#light();
  }

  leaveAll(): void {
    for (const pointerId of [...this.#pointers.keys()]) this.leave(pointerId);
  }

  /** Offers a turn of the wheel to each widget under it, innermost first. Returns whether one used it. */
  wheel(under: Hit, delta: Point): boolean {
    const player = pointerPlayer(under.solid, this.port.defaultPlayer());
    return chainInLayer(under.solid).some(
      (node) =>
        isOperable(node, player) && askProcessors(node, 'onWheel', (own) => own.onWheel?.(delta)),
    );
  }

  /** Looks again at what is under each pointer, since the scene may have changed beneath it. */
  refresh(locate: (sample: PointerSample) => [PointerSample, Hit]): void {
    if (this.#pointers.size === 0) return;
    for (const pointer of [...this.#pointers.values()]) {
      pointer.press?.validate();
      this.#follow(...locate(pointer.sample));
    }
    this.#light();
  }

  /** A press gives focus as it begins, unless its widget waits for the end of a tap. */
  #focusFor({ solid, player }: Press, { pointerType }: PointerSample, isEnd: boolean): void {
    const target = closest(solid, (node) => canFocus(node, player));
    const waits = pointerType === 'touch' && !!target?.processors.some((own) => own.waitsForTap);
    if (waits === isEnd) this.focus.focus(target, player, 'pointer');
  }

  #follow(sample: PointerSample, under: Hit): Pointer {
    for (const follow of this.followers) follow(sample);
    const pointer = this.#pointers.get(sample.pointerId) ?? {
      sample,
      under,
      entered: [],
      press: undefined,
    };
    this.#pointers.set(sample.pointerId, pointer);
    const before = pointer.entered;
    // While it holds one widget, a pointer hovers no other.
    const held = pointer.press?.pressedNodes(under);
    const entered = [...under.observers, under.solid].filter(
      (node): node is WidgetNode => !!node && !isDisabled(node) && (held?.includes(node) ?? true),
    );
    Object.assign(pointer, { sample, under, entered });
    const tell = (node: WidgetNode, phase: PointerPhase): boolean =>
      this.port.announce(node, this.#describe(node, phase, sample, sample));
    for (const node of before) if (!entered.includes(node)) tell(node, 'exit');
    for (const node of entered) if (!before.includes(node)) tell(node, 'enter');
    return pointer;
  }

  #hover(sample: PointerSample, under: Hit): void {
    for (const node of chainInLayer(under.solid).filter((link) => !isDisabled(link))) {
      askProcessors(node, 'onHover', (own) => {
        own.onHover?.(this.#describe(node, 'enter', sample, sample));
        return false;
      });
    }
  }

  /** Sets `hover` and `pressed`. A widget has them while any pointer gives them. */
  #light(): void {
    const pointers = [...this.#pointers.values()];
    const hovered = pointers.flatMap(({ entered }) => entered.flatMap(chainOf));
    this.#setState(
      'hover',
      hovered.filter((node) => node.client.pressPolicy !== 'ignore' || hasPointerProcessor(node)),
    );
    this.#setState(
      'pressed',
      pointers.flatMap(({ press, under }) => press?.pressedNodes(under) ?? []),
    );
  }

  #setState(state: 'hover' | 'pressed', nodes: readonly WidgetNode[]): void {
    const lit = new Set(nodes);
    for (const node of this.#lit[state]) if (!lit.has(node)) node.setState(state, false);
    for (const node of lit) node.setState(state, true);
    this.#lit[state] = lit;
  }

  #toPixels(point: Point): Point {
    return transformPoint(this.pipeline.rootPose.matrix, point);
  }

  #describe(
    node: WidgetNode,
    phase: PointerPhase,
    now: PointerSample,
    start: PointerSample,
  ): PointerInput {
    const local = untransformPoint(node.pose.matrix, this.#toPixels(now.stage));
    const origin = untransformPoint(node.pose.matrix, this.#toPixels(start.stage));
    const travel = { x: local.x - origin.x, y: local.y - origin.y };
    return { ...now, phase, local, travel, player: pointerPlayer(node, this.port.defaultPlayer()) };
  }
}
