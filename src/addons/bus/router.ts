import { HudError } from '../../core/errors.js';
import { BoundedCache } from '../../core/support/bounded-cache.js';
import { isTopic, type Message, notATopic } from './topics.js';

/** How many messages a queue holds, unless it is told otherwise. */
export const DEFAULT_LIMIT = 10_000;

/** Somewhere that messages go. */
export interface Route {
  matches(topic: string): boolean;
  /** Queues a message. It runs none of the user's code. */
  accept(message: Message): void;
}

export function checkLimit(limit: number): number {
  if (Number.isInteger(limit) && limit > 0) return limit;
  throw new RangeError(`A queue's limit is a whole number from 1 up, not ${String(limit)}.`);
}

export function overflow(queue: string, limit: number, remedy: string): HudError {
  const cause = `${queue} is at its limit of ${limit} messages, so the oldest are being dropped`;
  return new HudError('limit-exceeded', `${cause}. ${remedy}`);
}

/** What a bus shares with its inboxes and its links. */
export class Router {
  readonly errorListeners = new Set<(error: HudError) => void>();
  readonly #routes = new Set<Route>();
  readonly #byTopic = new BoundedCache<string, readonly Route[]>(512);

  /** Returns the function that takes it away again. */
  add(route: Route): () => void {
    this.#routes.add(route);
    this.#byTopic.clear();
    return () => {
      if (this.#routes.delete(route)) this.#byTopic.clear();
    };
  }

  /** Queues a message wherever it is wanted, but not on the route by which it came. */
  send(message: Message, from?: Route): void {
    for (const route of this.#byTopic.obtain(message.topic, this.#routesOf)) {
      if (route !== from) route.accept(message);
    }
  }

  /** Listeners hear of it afterwards, so that one cannot upset the queue that is reporting. */
  report(error: HudError): void {
    queueMicrotask(() => {
      if (this.errorListeners.size === 0) console.error(error);
      for (const listener of [...this.errorListeners]) listener(error);
    });
  }

  readonly #routesOf = (topic: string): Route[] => {
    if (!isTopic(topic)) throw notATopic(topic);
    return [...this.#routes].filter((route) => route.matches(topic));
  };
}
