import type { HudError } from '../../core/errors.js';
import { Inbox, type InboxOptions } from './inbox.js';
import { Link, type LinkOptions, type Port } from './link.js';
import { Router } from './router.js';

/** Carries messages by topic, between parts of a game that know nothing of each other. */
export class Bus {
  readonly #router = new Router();

  /** Queues a message for each subscriber, and calls none. On this thread, `data` is not copied. */
  publish(topic: string, data?: unknown): void {
    this.#router.send({ topic, data });
  }

  /** A queue of its own for one consumer, which subscribes on it and chooses when to dispatch. */
  inbox(options: InboxOptions = {}): Inbox {
    return new Inbox(this.#router, options);
  }

  /** Joins it to the bus at the other end of a port. Returns the function that parts them. */
  link(port: Port, options: LinkOptions = {}): () => void {
    if (typeof (port as Partial<Port> | undefined)?.addEventListener !== 'function') {
      throw new TypeError("link() takes a MessagePort, a Worker, or a worker's self.");
    }
    const link = new Link(this.#router, port, options);
    return () => link.close();
  }

  /**
   * Hears of full queues, skipped messages and handlers that throw, which are otherwise logged.
   * Returns a way to stop.
   */
  onError(listener: (error: HudError) => void): () => void {
    this.#router.errorListeners.add(listener);
    return () => void this.#router.errorListeners.delete(listener);
  }

  /** @internal */
  report(error: HudError): void {
    this.#router.report(error);
  }
}
