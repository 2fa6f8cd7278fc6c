import type { HudStage } from '../../../index.js';
import type { Bus } from '../bus.js';
import type { Inbox } from '../inbox.js';
import { BusInput } from './bus-input.js';
import { UiCommands } from './ui-commands.js';
import { publishEvents } from './ui-events.js';

export interface ConnectOptions {
  /** The inbox whose `dispatch` has the stage obey. By default it obeys messages as they arrive. */
  readonly inbox?: Inbox;
}

/**
 * Has a stage publish what players do, obey `ui:set_*` and `input:*`, and tell of the bus's errors
 * as `hud-error`. Returns the function that undoes this.
 */
export function connectStage(
  bus: Bus,
  stage: HudStage,
  { inbox }: ConnectOptions = {},
): () => void {
  const services = (stage as Partial<HudStage> | null)?.services;
  if (!services) {
    throw new TypeError('connectStage() takes a bus, then a <hud-stage>. Load Hudlit before it.');
  }
  const connection = new AbortController();
  const { signal } = connection;
  const source = inbox ?? bus.inbox({ auto: true });
  const subscribe: Inbox['subscribe'] = (pattern, handler) => {
    const unsubscribe = source.subscribe(pattern, handler);
    signal.addEventListener('abort', unsubscribe);
    return unsubscribe;
  };
  publishEvents(stage, bus, signal);
  new UiCommands(stage, services.report).listen({ subscribe }, signal);
  new BusInput(stage).listen({ subscribe }, signal);
  signal.addEventListener('abort', bus.onError(services.report));
  return () => connection.abort();
}
