import { HudError, inContext, quote } from '../../../core/errors.js';
import { suggest } from '../../../core/support/suggest.js';
import type { HudStage } from '../../../index.js';
import { Fields } from '../fields.js';
import type { Inbox } from '../inbox.js';
import { valueNameOf } from './ui-events.js';

type Change = (element: Element) => void;

/** How many commands may wait for widgets that are still loading. */
const MAX_WAITING = 1000;

function assign(element: Element, name: string | undefined, what: string, value: unknown): void {
  if (!name || !(name in element)) {
    const cause = `<${element.localName} id="${element.id}"> has no ${what}`;
    throw new HudError('invalid-message', `${cause}. Name a widget that has.`);
  }
  Reflect.set(element, name, value);
}

/** Each reads a message at once, and gives what to do to the element that it names. */
const COMMANDS: Record<string, (fields: Fields) => Change> = {
  'ui:set_text'(fields) {
    const isText = (text: unknown): text is string | number =>
      typeof text === 'string' || typeof text === 'number';
    const text = String(fields.read('text', 'a text or a number', isText));
    return (element) => {
      assign(element, element.localName === 'hud-text-input' ? 'value' : 'text', 'text', text);
      // It would outrank the text.
      if ('markup' in element) element.markup = undefined;
    };
  },
  'ui:set_visible'(fields) {
    const isVisible = fields.oneOf('visible', [true, false]);
    return (element) => Reflect.set(element, 'hidden', !isVisible);
  },
  'ui:set_value'(fields) {
    const value = fields.read('value', 'a value', (given) => given !== undefined);
    return (element) => assign(element, valueNameOf(element), 'value', value);
  },
};

/** Does as `ui:set_*` messages say. One whose id is missing is tried again when the stage has loaded. */
export class UiCommands {
  /** The latest command of each topic, for each id that was missing. */
  readonly #waiting = new Map<string, { topic: string; id: string; change: Change }>();

  constructor(
    private readonly stage: HudStage,
    private readonly report: (error: HudError) => void,
  ) {}

  listen(inbox: Pick<Inbox, 'subscribe'>, signal: AbortSignal): void {
    for (const [topic, read] of Object.entries(COMMANDS)) {
      inbox.subscribe(topic, (data) => {
        const fields = new Fields(data);
        this.#obey(topic, fields.name('id'), read(fields));
      });
    }
    signal.addEventListener('abort', () => this.#waiting.clear());
  }

  #find(id: string): Element | undefined {
    return this.stage.services.runtime.ids.find(id, []);
  }

  #obey(topic: string, id: string, change: Change): void {
    const key = `${topic} ${id}`;
    const element = this.#find(id);
    if (element) {
      this.#waiting.delete(key);
      change(element);
      return;
    }
    if (this.#waiting.size >= MAX_WAITING) throw this.#unknown(id);
    if (this.#waiting.size === 0) void this.stage.settled.then(() => this.#retry());
    this.#waiting.set(key, { topic, id, change });
  }

  #retry(): void {
    for (const [key, { topic, id, change }] of this.#waiting) {
      this.#waiting.delete(key);
      try {
        const element = this.#find(id);
        if (!element) throw this.#unknown(id);
        change(element);
      } catch (thrown) {
        this.report(inContext(`Handling "${topic}"`, thrown));
      }
    }
  }

  #unknown(id: string): HudError {
    const hint = suggest(id, this.stage.services.runtime.ids.ids());
    const cause = `nothing on the stage has the id ${quote(id)}`;
    return new HudError('unknown-id', `${cause}.${hint || ' Give that id to a widget.'}`);
  }
}
