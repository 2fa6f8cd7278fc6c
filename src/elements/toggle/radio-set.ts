import { flatParent } from '../../browser/dom.js';
import { canFocus, isFocusable } from '../../core/input/focus-order.js';
import { findIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { ControlCore } from '../base/control-core.js';
import { elementOf } from '../base/widget-core.js';
import { inKindOf, type OptionValue } from '../select/options.js';

/** A toggle, as its set sees it. */
export interface Radio {
  readonly core: ControlCore;
  /** The value that its group has while it is the one that is checked. */
  key(): string;
}

const sets = new WeakMap<Element, RadioSet>();
/** The set that each toggle has joined. */
const radios = new WeakMap<Element, RadioSet>();

export function radioSetRound(toggle: Element): RadioSet | undefined {
  let outer = flatParent(toggle);
  while (outer && !sets.has(outer)) outer = flatParent(outer);
  return outer ? sets.get(outer) : undefined;
}

function isChecked({ core }: Radio): boolean {
  return !!core.values.rest('checked');
}

/** Keeps at most one of a group's toggles checked, and the group's `value` equal to that one's. */
export class RadioSet {
  readonly members = new Set<Radio>();
  chosen: Radio | undefined;
  /** Whether the group's value only follows a `checked`. One that was given outranks a newcomer's. */
  #isFollowing = false;
  #isBusy = false;
  #tabStop: WidgetNode | undefined;

  constructor(private readonly group: ControlCore) {
    sets.set(group.element, this);
  }

  get #wanted(): string | undefined {
    return (this.group.values.rest('value') as OptionValue | undefined)?.toString();
  }

  /** Takes in a toggle that is new, or whose key is. */
  join(radio: Radio): void {
    this.members.add(radio);
    radios.set(radio.core.element, this);
    this.#reviewTabStop();
    const mayLead = this.#isFollowing || this.#wanted === undefined;
    // While the page is being read, a toggle arrives before the text that is its key.
    const leader = isChecked(radio) ? radio : this.chosen;
    if (mayLead && leader) this.#choose(leader, false);
    else if (isChecked(radio) || radio.key() === this.#wanted) this.#match();
  }

  /** The value stays, since a list may only have scrolled its toggle out of view. */
  leave(radio: Radio): void {
    this.members.delete(radio);
    radios.delete(radio.core.element);
    if (radio === this.chosen) this.#match();
  }

  valueChanged(): void {
    if (this.#isBusy) return;
    this.#isFollowing = false;
    this.#match();
  }

  /** Code or a store has set a toggle's `checked`. */
  checkedChanged(radio: Radio): void {
    if (this.#isBusy || isChecked(radio) === (radio === this.chosen)) return;
    this.#choose(isChecked(radio) ? radio : undefined, false);
  }

  /** The user has picked a toggle, so the stores of the group and of the others hear of it. */
  pick(radio: Radio): void {
    this.#choose(radio, true);
  }

  /** A group with no value of its own goes back to the toggle that was written `checked`. */
  reset(): void {
    const written = [...this.members].findLast(({ core }) => core.element.hasAttribute('checked'));
    if (this.#wanted === undefined) this.#choose(written, false);
  }

  /** Whether Tab passes a toggle by, though it takes focus. The whole set is one stop. */
  isPassedBy({ core: { node } }: Radio): boolean {
    return node !== this.#tabStop && isFocusable(node) && !node.inherited.disabled;
  }

  /** Tab leaves the set from any toggle, and enters it at the checked one, or else at the first. */
  readonly placeTabStop = (focused: WidgetNode | undefined): void => {
    const { node: root } = this.group;
    const player = root.scene?.values.player ?? 0;
    const suits = (node: WidgetNode | undefined): boolean =>
      !!node && radios.get(elementOf(node)) === this && canFocus(node, player);
    const stop = [focused, this.chosen?.core.node].find(suits) ?? findIn(root, suits);
    if (stop === this.#tabStop) return;
    for (const node of [this.#tabStop, stop]) node?.invalidate('style');
    this.#tabStop = stop;
  };

  #choose(radio: Radio | undefined, isByUser: boolean): void {
    const { group } = this;
    const value = radio && inKindOf(group.values.rest('value'), radio.key());
    this.#isFollowing = !isByUser;
    this.#check(radio, isByUser, () =>
      isByUser ? group.edit('value', value, true) : group.adopt('value', value),
    );
  }

  #match(): void {
    const wanted = this.#wanted;
    const matching = [...this.members].filter((radio) => radio.key() === wanted);
    this.#check(matching.find((radio) => radio === this.chosen) ?? matching[0], false);
  }

  #check(radio: Radio | undefined, isByUser: boolean, setValue?: () => void): void {
    this.#isBusy = true;
    this.chosen = radio;
    setValue?.();
    for (const member of this.members) {
      const isOn = member === radio;
      if (isChecked(member) === isOn) continue;
      if (isByUser) member.core.edit('checked', isOn, true);
      else member.core.adopt('checked', isOn);
    }
    this.#isBusy = false;
    this.group.syncForm();
    this.#reviewTabStop();
  }

  #reviewTabStop(): void {
    this.group.scope.stage?.input.focusabilityChanged();
  }
}
