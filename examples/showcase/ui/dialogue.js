// A talk with the elder. The typewriter is a tween of the label's `reveal`.
import { assign, onCommands, onPress, scene, stage, store } from './stage.js';

const MS_PER_LETTER = 24;

export class Dialogue {
  #world;
  #hasGift = false;
  #typing;

  constructor() {
    onPress(({ action }) => {
      const isFree = !scene('hud').hidden && !stage.input.captured(0);
      if (action === 'talk' && isFree && this.#world.canTalk) this.#open();
    });
    onCommands({
      '--skip': () => this.#typing?.finish(),
      '--answer': ({ value }) => this.#answer(value),
    });
  }

  attach(world) {
    this.#world = world;
    this.#hasGift = false;
  }

  #open() {
    scene('dialogue').show();
    this.#say('greeting');
  }

  #answer(choice) {
    if (choice === 'leave') {
      scene('dialogue').close();
    } else if (choice === 'gift') {
      this.#hasGift = this.#world.give('moon-lantern');
      this.#say(this.#hasGift ? 'gift' : 'full');
    } else {
      this.#say(choice);
    }
  }

  async #say(line) {
    const talk = store('Talk');
    const speech = scene('dialogue').querySelector('#speech');
    const choices = ['shades', 'gift', 'leave']
      .filter((id) => id !== line && !(id === 'gift' && this.#hasGift))
      .map((id) => ({ id }));
    this.#typing?.cancel();
    this.#typing = undefined;
    assign(talk, { line, choices, isTyping: true });
    speech.reveal = 0;

    // The label knows the length of its new line once it has laid it out.
    await stage.settled;
    const { length } = speech;
    const typing = speech.tween({ reveal: [0, length] }, { duration: length * MS_PER_LETTER });
    this.#typing = typing;
    await typing.finished;
    if (this.#typing === typing) talk.set('isTyping', false);
  }
}
