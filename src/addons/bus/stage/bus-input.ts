import { HudError } from '../../../core/errors.js';
import type { Reading } from '../../../core/input/analog-input.js';
import { type Control, KEYBOARD, MAX_PLAYERS, TOUCH } from '../../../core/input/held-input.js';
import type { PointerSample } from '../../../core/input/processor.js';
import { clamp } from '../../../core/support/basics.js';
import type { StageRuntime } from '../../../elements/runtime/stage-runtime.js';
import type { HudStage } from '../../../index.js';
import { Fields } from '../fields.js';
import type { Inbox } from '../inbox.js';

const PLAYERS = Array.from({ length: MAX_PLAYERS }, (_, player) => player);
const STROKES = ['tap', 'press', 'release'] as const;
const POINTER_PHASES = ['move', 'down', 'up', 'cancel'] as const;
/** The browser's pointers have no such id. */
const POINTER_ID = -2;

/** Feeds `input:*` messages to a stage, as one more device would. */
export class BusInput {
  /** What is down, so that it can be let go. */
  readonly #actions = new Map<string, Reading>();
  readonly #keys = new Map<string, Control>();
  readonly #readers = new Map<string, (fields: Fields) => void>([
    ['input:action', (fields) => this.#action(fields)],
    ['input:key', (fields) => this.#key(fields)],
    ['input:pointer', (fields) => this.#pointer(fields)],
    ['input:wheel', (fields) => this.#wheel(fields)],
  ]);

  constructor(private readonly stage: HudStage) {}

  listen(inbox: Pick<Inbox, 'subscribe'>, signal: AbortSignal): void {
    inbox.subscribe('input:*', (data, topic) => {
      const read = this.#readers.get(topic);
      if (!read) {
        const known = [...this.#readers.keys()].join(', ');
        throw new HudError('invalid-message', `there is no such input. Use one of ${known}.`);
      }
      this.#runtime.update();
      read(new Fields(data));
    });
    signal.addEventListener('abort', () => this.#letGo());
  }

  get #runtime(): StageRuntime {
    return this.stage.services.runtime;
  }

  #action(fields: Fields): void {
    const action = fields.name('action');
    const player = fields.oneOf('player', PLAYERS, 0);
    const phase = fields.oneOf('phase', STROKES, 'tap');
    const level = clamp(fields.number('value', 1), 0, 1);
    const binding = `bus ${action} ${player}`;
    const reading = { device: TOUCH, binding, action, player, level };
    const { devices } = this.#runtime.input;
    devices.maps.declare(action);
    if (phase !== 'release') devices.feed([reading]);
    if (phase !== 'press') devices.feed([{ ...reading, level: 0 }]);
    if (phase === 'press') this.#actions.set(binding, reading);
    else this.#actions.delete(binding);
  }

  #key(fields: Fields): void {
    const key = { device: KEYBOARD, binding: fields.name('code') };
    const phase = fields.oneOf('phase', STROKES, 'tap');
    const { held } = this.#runtime.input;
    if (phase === 'press' && held.isDown(key)) held.repeat(key);
    else if (phase !== 'release') held.press(key);
    if (phase !== 'press') held.release(key);
    if (phase === 'press') this.#keys.set(key.binding, key);
    else this.#keys.delete(key.binding);
  }

  #pointer(fields: Fields): void {
    const phase = fields.oneOf('phase', POINTER_PHASES);
    const { pointers } = this.#runtime.input;
    if (phase === 'cancel') {
      pointers.leave(POINTER_ID);
      return;
    }
    const sample = this.#sampleOf(fields);
    const under = pointers.hitAt(sample.stage);
    if (phase === 'down') pointers.down(sample, under, this.stage.dragThreshold);
    else pointers[phase](sample, under);
  }

  #wheel(fields: Fields): void {
    const delta = { x: fields.number('deltaX', 0), y: fields.number('deltaY', 0) };
    const { pointers } = this.#runtime.input;
    pointers.wheel(pointers.hitAt({ x: fields.number('x'), y: fields.number('y') }), delta);
  }

  #sampleOf(fields: Fields): PointerSample {
    const [x, y] = [fields.number('x'), fields.number('y')];
    const client = this.stage.toClient(x, y);
    const time = performance.now();
    return { pointerId: POINTER_ID, pointerType: 'mouse', client, stage: { x, y }, time };
  }

  #letGo(): void {
    const { devices, held, pointers } = this.#runtime.input;
    devices.feed([...this.#actions.values()].map((reading) => ({ ...reading, level: 0 })));
    for (const key of this.#keys.values()) held.release(key);
    pointers.leave(POINTER_ID);
  }
}
