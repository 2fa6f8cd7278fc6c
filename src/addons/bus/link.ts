import { HudError, quote } from '../../core/errors.js';
import { isObject } from '../../core/support/basics.js';
import { BoundedQueue } from './bounded-queue.js';
import { checkLimit, DEFAULT_LIMIT, overflow, type Route, type Router } from './router.js';
import { debounced } from './soon.js';
import { isTopic, matcherOf, type Message } from './topics.js';

/** A `MessagePort`, a `Worker`, or a worker's own `self`. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'messageerror', listener: (event: object) => void): void;
  removeEventListener(type: 'message' | 'messageerror', listener: (event: object) => void): void;
  start?(): void;
}

export interface LinkOptions {
  /** The patterns of the topics that go out: all by default. Whatever comes in is taken. */
  readonly send?: readonly string[];
  /** How many messages may wait for the other side: 10,000 by default. */
  readonly limit?: number;
}

// A side says `hello` as it starts, and the other answers that, and each parcel, with `ready`. A
// parcel is sent only after either word. So nothing is lost on a side that starts late, and messages
// for one that is stuck wait here, within a limit, and not in the port, without one.
type Envelope =
  | { readonly hudlitBus: 'hello' | 'ready' }
  | { readonly hudlitBus: 'parcel'; readonly messages: readonly Message[] };

function skipped(cause: string, options?: ErrorOptions): HudError {
  return new HudError('invalid-message', `A message was skipped: ${cause}`, options);
}

/** Carries a bus's messages over a port, to and from the bus at its other end. */
export class Link implements Route {
  readonly #matchers: readonly ((topic: string) => boolean)[];
  readonly #outgoing: BoundedQueue<Message>;
  readonly #unroute: () => void;
  readonly #flushSoon = debounced(() => this.#flush());
  #isPeerReady = false;

  constructor(
    private readonly router: Router,
    private readonly port: Port,
    { send = ['*'], limit = DEFAULT_LIMIT }: LinkOptions,
  ) {
    this.#matchers = send.map(matcherOf);
    this.#outgoing = new BoundedQueue(checkLimit(limit), (isFirst) => {
      const remedy = 'Check that the other side has called link(), and is not stuck.';
      if (isFirst) router.report(overflow('A link', limit, remedy));
    });
    port.addEventListener('message', this.#onMessage);
    port.addEventListener('messageerror', this.#onMessageError);
    port.start?.();
    this.#unroute = router.add(this);
    this.#post({ hudlitBus: 'hello' });
  }

  matches(topic: string): boolean {
    return this.#matchers.some((matches) => matches(topic));
  }

  accept(message: Message): void {
    this.#outgoing.push(message);
    this.#flushSoon();
  }

  /** What waits is sent first, ready or not. */
  close(): void {
    this.#unroute();
    this.#isPeerReady = true;
    this.#flush();
    this.port.removeEventListener('message', this.#onMessage);
    this.port.removeEventListener('messageerror', this.#onMessageError);
  }

  #post(envelope: Envelope): void {
    this.port.postMessage(envelope);
  }

  #flush(): void {
    if (!this.#isPeerReady || this.#outgoing.length === 0) return;
    const messages = this.#outgoing.takeAll();
    this.#isPeerReady = false;
    try {
      this.#post({ hudlitBus: 'parcel', messages });
    } catch {
      this.#post({ hudlitBus: 'parcel', messages: messages.filter(this.#canCross) });
    }
  }

  readonly #canCross = (message: Message): boolean => {
    try {
      structuredClone(message);
      return true;
    } catch (cause) {
      const problem = `the data of "${message.topic}" cannot be copied to another thread.`;
      this.router.report(skipped(`${problem} Leave out functions and elements.`, { cause }));
      return false;
    }
  };

  readonly #onMessage = ({ data }: { data?: unknown }): void => {
    const { hudlitBus: kind, messages } = isObject(data) ? data : ({} as Record<string, unknown>);
    if (kind === 'parcel' || kind === 'hello') this.#post({ hudlitBus: 'ready' });
    if (kind === 'parcel' && Array.isArray(messages)) {
      for (const message of messages) this.#takeIn(message);
    } else if (kind === 'hello' || kind === 'ready') {
      this.#isPeerReady = true;
      this.#flush();
    } else {
      const remedy = 'Publish it on a linked bus, or give the bus a MessageChannel of its own.';
      this.router.report(skipped(`${quote(data)} did not come from a bus. ${remedy}`));
    }
  };

  /** It was most likely a parcel, and the other side waits to hear of it. */
  readonly #onMessageError = (): void => {
    this.#post({ hudlitBus: 'ready' });
    this.router.report(skipped('this thread could not read it. Publish plain data.'));
  };

  #takeIn(message: unknown): void {
    const { topic, data } = isObject(message) ? message : ({} as Record<string, unknown>);
    if (isTopic(topic)) this.router.send({ topic, data }, this);
    else this.router.report(skipped(`${quote(topic)} is not a topic. Publish it on a linked bus.`));
  }
}
