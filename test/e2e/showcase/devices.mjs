// One player's hands. Each method returns once the stage has dealt with the input.

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  accept: 'Enter',
  cancel: 'Escape',
  'tab-next': 'KeyE',
  grab: 'KeyG',
  context: 'KeyC',
  pause: 'Escape',
  bolt: 'Space',
  flare: 'KeyQ',
  talk: 'KeyE',
  bag: 'KeyI',
  chat: 'KeyT',
  spare: 'KeyZ',
};

const BUTTONS = {
  up: 12,
  down: 13,
  left: 14,
  right: 15,
  accept: 0,
  cancel: 1,
  'tab-next': 5,
  grab: 2,
  context: 3,
  pause: 9,
  bolt: 0,
  flare: 2,
  talk: 5,
  bag: 8,
  chat: 4,
  spare: 7,
};

export class Keyboard {
  constructor(game) {
    this.game = game;
  }

  /** Takes names of actions, with spaces between them. `spare` is bound to nothing at first. */
  async press(actions) {
    for (const action of actions.split(' ')) {
      await this.game.page.keyboard.press(KEYS[action]);
      await this.game.settle();
    }
  }

  async type(text) {
    await this.game.page.keyboard.type(text);
    await this.game.settle();
  }

  async walkRight(durationMs) {
    await this.game.page.keyboard.down('KeyD');
    await this.game.pass(durationMs);
    await this.game.page.keyboard.up('KeyD');
  }
}

export class Pad {
  constructor(game, index = 0) {
    this.game = game;
    this.index = index;
  }

  press(actions) {
    const buttons = actions.split(' ').map((action) => BUTTONS[action]);
    return this.game.page.evaluate(
      async ([index, presses]) => {
        const stage = document.querySelector('hud-stage');
        const pad = window.simulatedPad(index);
        // A button that is down when its pad first appears is no press.
        stage.tick(0);
        for (const button of presses) {
          for (const value of [1, 0]) {
            pad.buttons[button] = { pressed: value === 1, value };
            stage.tick(0);
          }
          await stage.settled;
        }
      },
      [this.index, buttons],
    );
  }

  async walkRight(durationMs) {
    await this.#tilt(1);
    await this.game.pass(durationMs);
    await this.#tilt(0);
  }

  #tilt(x) {
    return this.game.page.evaluate(
      ([index, value]) => {
        window.simulatedPad(index).axes[0] = value;
        document.querySelector('hud-stage').tick(0);
      },
      [this.index, x],
    );
  }
}

export class Mouse {
  constructor(game) {
    this.game = game;
  }

  /** Moves to a point of a widget, given as fractions of its box. */
  async point(locator, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await locator.boundingBox();
    await this.game.page.mouse.move(x + width * across, y + height * down, { steps: 2 });
    await this.game.settle();
  }

  async click(locator, { across, button = 'left' } = {}) {
    await this.point(locator, across);
    await this.game.page.mouse.down({ button });
    await this.game.page.mouse.up({ button });
    await this.game.settle();
  }

  button(name) {
    return this.click(this.game.find('button', name));
  }

  async drag(source, target) {
    await this.point(source);
    await this.game.page.mouse.down();
    await this.point(source, 0.9);
    await this.point(target);
    await this.game.page.mouse.up();
    await this.game.settle();
  }
}
