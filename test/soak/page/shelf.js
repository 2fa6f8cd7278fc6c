import { stage } from '/examples/showcase/ui/stage.js';

const MOST_SHELVED = 3;

const describe = ({ localName, id }) => (id ? `${localName}#${id}` : localName);

/** Takes widgets and scenes out of the page, and later puts them back where they were. */
export class Shelf {
  #shelved = [];

  constructor(random) {
    this.random = random;
    // The showcase looks its scenes up at each use. This way it has them as a game that kept them would.
    const findOnStage = stage.querySelector.bind(stage);
    stage.querySelector = (selector) =>
      findOnStage(selector) ??
      this.#shelved.find(({ element }) => selector.endsWith(describe(element)))?.element;
  }

  get isEmpty() {
    return this.#shelved.length === 0;
  }

  removeWidget() {
    return this.#remove(this.#pickWidget());
  }

  removeScene() {
    const selector = this.random.chance(0.8) ? 'hud-scene:not([hidden])' : 'hud-scene';
    return this.#remove(this.random.pick(stage.querySelectorAll(selector)));
  }

  /** Out and in again in one task, as a framework reorders its children. */
  async moveWidget() {
    const widget = this.#pickWidget();
    if (!widget) return 'there is none';
    widget.parentNode.insertBefore(widget, widget.nextSibling);
    await stage.settled;
    return describe(widget);
  }

  async moveStage() {
    const { parentNode, nextSibling } = stage;
    stage.remove();
    if (this.random.chance(0.5)) await new Promise(requestAnimationFrame);
    parentNode.insertBefore(stage, nextSibling);
    await stage.settled;
  }

  async putBack() {
    if (this.isEmpty) return 'there is none';
    const { element, marker } = this.#shelved.shift();
    marker.replaceWith(element);
    // It may load its files again, and a replay must not depend on how long they take.
    if (element.matches('[src]') || element.querySelector('hud-instance')) await stage.settled;
    return describe(element);
  }

  async letGo() {
    while (!this.isEmpty) await this.putBack();
  }

  #remove(element) {
    if (!element) return 'there is none';
    if (this.#shelved.length >= MOST_SHELVED) return this.putBack();
    const marker = new Comment();
    element.replaceWith(marker);
    this.#shelved.push({ element, marker });
    return describe(element);
  }

  /** Half of the time, what a player is using or something around it. */
  #pickWidget() {
    const { random } = this;
    const all = [...stage.querySelectorAll('hud-scene:not([hidden]) *')].filter(isTheAuthors);
    const focus = stage.focusOf(random.pick([0, 0, 1]));
    const inUse = all.filter((widget) => widget.contains(focus));
    return random.pick(inUse.length > 0 && random.chance(0.5) ? inUse : all);
  }
}

/** Rows belong to their list, and the showcase's dialogue cannot do without its speech. */
function isTheAuthors(element) {
  return (
    element instanceof Hudlit.HudWidget &&
    !element.parentElement.matches('hud-list, hud-repeat') &&
    !element.matches('#speech, :has(#speech)')
  );
}
