// The chat log. What a player types is only ever a store's value, so it shows as typed.
import { onCommands, scene, store, translate } from './stage.js';

const MOST_LINES = 200;
const REPLIES = 3;
const REPLY_DELAY_MS = 900;
const TICKER_MS = 6000;

export class Chat {
  #chat = store('Chat');
  #world;
  #nextId = 0;
  #repliesGiven = 0;
  #replyInMs = Infinity;
  #tickerMs = 0;

  constructor() {
    scene('chat').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#send(new FormData(event.target).get('message')?.trim(), 0);
      event.target.reset();
    });
    onCommands({ '--say': ({ value, player }) => this.#send(value, player) });
  }

  attach(world) {
    this.#world = world;
    this.#replyInMs = Infinity;
    this.#chat.set('lines', []);
    this.#add(1, translate('chat.reply', { context: 'hello' }));
  }

  update(deltaMs) {
    this.#tickerMs -= deltaMs;
    if (this.#tickerMs <= 0) this.#chat.set('latest', null);

    this.#replyInMs -= deltaMs;
    if (this.#replyInMs > 0) return;
    this.#replyInMs = Infinity;
    this.#add(1, translate('chat.reply', { context: String(this.#repliesGiven++ % REPLIES) }));
  }

  #send(text, seat) {
    if (!text) return;
    this.#add(seat, text);
    if (this.#world.keepers[1].isCompanion) this.#replyInMs = REPLY_DELAY_MS;
  }

  #add(seat, text) {
    const from = this.#world.keepers[seat].kind;
    const line = { id: this.#nextId++, from, text, portrait: `portraits#${from}` };
    this.#chat.set('lines', [...this.#chat.get('lines'), line].slice(-MOST_LINES));
    this.#chat.set('latest', line);
    this.#tickerMs = TICKER_MS;
  }
}
