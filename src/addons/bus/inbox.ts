import { inContext } from '../../core/errors.js';
import { BoundedQueue } from './bounded-queue.js';
import { checkLimit, DEFAULT_LIMIT, overflow, type Router } from './router.js';
import { debounced } from './soon.js';
import { matcherOf, type Message } from './topics.js';

export interface InboxOptions {
  /** It dispatches by itself, as soon as the code that published has ended. */
  readonly auto?: boolean;
  /** How many messages may wait, in it and in each of its batches: 10,000 by default. */
  readonly limit?: number;
}

/** A message that waits, with the subscription that it matched. */
interface Waiting {
  readonly message: Message;
  readonly handle: (message: Message) => void;
  readonly unsubscribe: () => void;
}

interface Batch {
  readonly messages: BoundedQueue<Message>;
  readonly intervalMs: number;
  readonly deliver: () => void;
  dueAt: number;
}

function checkHandler(handler: unknown): void {
  if (typeof handler !== 'function')
    throw new TypeError('A subscription needs a function to call.');
}

/** One consumer's subscriptions, and the messages that wait for it. `bus.inbox()` makes one. */
export class Inbox {
  readonly #router: Router;
  readonly #limit: number;
  readonly #queue: BoundedQueue<Waiting>;
  /** What ends each subscription that has not ended. */
  readonly #subscriptions = new Set<() => void>();
  readonly #batches = new Set<Batch>();
  /** Present if it dispatches by itself. */
  readonly #wake: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dropped = 0;

  /** @internal */
  constructor(router: Router, { auto = false, limit = DEFAULT_LIMIT }: InboxOptions) {
    this.#router = router;
    this.#limit = checkLimit(limit);
    this.#queue = this.#newQueue('An inbox', 'Call its dispatch() more often');
    this.#wake = auto ? debounced(() => this.dispatch()) : undefined;
  }

  /** How many messages wait. One that matches two subscriptions counts twice. */
  get pending(): number {
    return [...this.#batches].reduce((sum, each) => sum + each.messages.length, this.#queue.length);
  }

  /** How many messages it has lost by being full. */
  get dropped(): number {
    return this.#dropped;
  }

  /** Has `dispatch` call `handler` for each message that matches. Returns a way to stop. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller knows its topics' data.
  subscribe<Data = unknown>(
    pattern: string,
    handler: (data: Data, topic: string) => void,
  ): () => void {
    checkHandler(handler);
    const handle = ({ data, topic }: Message): void =>
      this.#call(topic, () => handler(data as Data, topic));
    const unsubscribe = this.#route(pattern, (message) =>
      this.#queue.push({ message, handle, unsubscribe }),
    );
    return unsubscribe;
  }

  /** For a slow subscriber: gathers messages, and hands them over at most once in each interval. */
  subscribeBatched<Data = unknown>(
    pattern: string,
    intervalMs: number,
    handler: (messages: Message<Data>[]) => void,
  ): () => void {
    checkHandler(handler);
    if (!(Number.isFinite(intervalMs) && intervalMs >= 0)) {
      throw new RangeError(`A batch's interval is in milliseconds, not ${String(intervalMs)}.`);
    }
    const messages = this.#newQueue<Message>(`The batch of "${pattern}"`, 'Shorten its interval');
    const deliver = (): void =>
      this.#call(pattern, () => handler(messages.takeAll() as Message<Data>[]));
    const batch = { messages, intervalMs, deliver, dueAt: -Infinity };
    const unsubscribe = this.#route(
      pattern,
      (message) => messages.push(message),
      () => {
        this.#batches.delete(batch);
        this.#setTimer();
      },
    );
    this.#batches.add(batch);
    return unsubscribe;
  }

  /**
   * Calls the handlers of up to `most` waiting messages, oldest first, and then those of the batches
   * that are due. What the handlers publish waits for the next call. Returns how many it handed over.
   */
  dispatch(most = Infinity): number {
    let count = 0;
    for (let left = this.#queue.length; left > 0 && count < most; left--) {
      const waiting = this.#queue.shift();
      if (!waiting || !this.#subscriptions.has(waiting.unsubscribe)) continue;
      waiting.handle(waiting.message);
      count++;
    }
    return this.#batches.size > 0 ? count + this.#deliverBatches() : count;
  }

  /** Ends all its subscriptions, and forgets what waits. */
  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#queue.takeAll();
  }

  #deliverBatches(): number {
    const now = performance.now();
    let count = 0;
    for (const batch of this.#batches) {
      if (batch.messages.length === 0 || now < batch.dueAt) continue;
      batch.dueAt = now + batch.intervalMs;
      count += batch.messages.length;
      batch.deliver();
    }
    this.#setTimer();
    return count;
  }

  /** A timer runs only while an inbox that dispatches by itself has a batch waiting. */
  #setTimer(): void {
    if (!this.#wake) return;
    clearTimeout(this.#timer);
    const waiting = [...this.#batches].filter(({ messages }) => messages.length > 0);
    if (waiting.length === 0) return;
    const dueAt = Math.min(...waiting.map((batch) => batch.dueAt));
    this.#timer = setTimeout(this.#wake, Math.max(0, Math.ceil(dueAt - performance.now())));
  }

  #route(pattern: string, enqueue: (message: Message) => void, onEnd?: () => void): () => void {
    const unroute = this.#router.add({
      matches: matcherOf(pattern),
      accept: (message) => {
        enqueue(message);
        this.#wake?.();
      },
    });
    const unsubscribe = (): void => {
      this.#subscriptions.delete(unsubscribe);
      unroute();
      onEnd?.();
    };
    this.#subscriptions.add(unsubscribe);
    return unsubscribe;
  }

  #newQueue<Item>(name: string, remedy: string): BoundedQueue<Item> {
    return new BoundedQueue<Item>(this.#limit, (isFirst) => {
      this.#dropped++;
      if (isFirst)
        this.#router.report(overflow(name, this.#limit, `${remedy}, or raise its limit.`));
    });
  }

  #call(topic: string, handler: () => void): void {
    try {
      handler();
    } catch (thrown) {
      this.#router.report(inContext(`Handling "${topic}"`, thrown));
    }
  }
}
