import { slotNamed } from '../../browser/dom.js';
import { isInTemplate } from '../base/templates.js';
import { HudOption } from '../option/hud-option.js';
import { HudPopup } from '../popup/hud-popup.js';
import { type Entry, entryOf, type OptionValue, sameValue, type SelectItem } from './options.js';

/** A longer list scrolls. */
const TALLEST = 320;

let lists = 0;

interface Owner extends Element {
  readonly items: readonly SelectItem[] | undefined;
}

/** A select's choices, its tags and then its items, and the popup that shows them. */
export class OptionList {
  readonly popup = new HudPopup();
  /** Marks the top of the open list for `aria-controls`, which cannot reach into a shadow root. */
  readonly entrance = Object.assign(document.createElement('span'), {
    id: `hud-options-${lists++}`,
    slot: 'options',
  });
  #entries: Entry[] | undefined;
  #written: HudOption[] = [];
  /** The options that stand for items. They are made only when the list opens. */
  readonly #made: HudOption[] = [];
  #marked: HudOption | undefined;

  constructor(private readonly select: Owner) {
    this.popup.role = 'listbox';
    this.popup.maxHeight = TALLEST;
    this.popup.append(slotNamed('options'));
  }

  /** The same array until they change. */
  get entries(): readonly Entry[] {
    return (this.#entries ??= this.#read());
  }

  invalidate(): void {
    if (this.#marked && !this.#marked.parentNode) {
      this.#marked.showSelected(false);
      this.#marked = undefined;
    }
    this.#entries = undefined;
  }

  indexOf(value: OptionValue | undefined): number {
    return value === undefined ? -1 : this.entries.findIndex((own) => sameValue(own.value, value));
  }

  /** The index of the entry that an option shows, or -1. */
  indexOfOption(option: unknown): number {
    return this.#options.indexOf(option as HudOption);
  }

  optionAt(index: number): HudOption | undefined {
    return this.#options[index];
  }

  /** The nearest entry that can be chosen, going from an index by a step, or -1. */
  next(from: number, step: 1 | -1, wraps: boolean): number {
    const { entries } = this;
    const usable = entries.flatMap((entry, index) => (entry.disabled ? [] : index));
    if (step < 0) usable.reverse();
    const ahead = usable.find((index) => (index - from) * step > 0);
    return ahead ?? (wraps || from < 0 ? usable[0] : undefined) ?? -1;
  }

  /** Gives each item an option, and marks the chosen one. */
  present(chosen: number): void {
    const items = this.entries.slice(this.#written.length);
    for (const option of this.#made.splice(items.length)) option.remove();
    items.forEach((entry, index) => {
      const option = Object.assign((this.#made[index] ??= new HudOption()), entry);
      if (!option.parentNode) this.popup.append(option);
    });
    const marked = this.optionAt(chosen);
    if (marked === this.#marked) return;
    this.#marked?.showSelected(false);
    marked?.showSelected(true);
    this.#marked = marked;
  }

  get #options(): HudOption[] {
    const { length } = this.entries;
    return [...this.#written, ...this.#made].slice(0, length);
  }

  #read(): Entry[] {
    const { select } = this;
    this.#written = [...select.querySelectorAll('hud-option')].filter(
      (option) => option instanceof HudOption && !option.hidden && !isInTemplate(option),
    );
    return [
      ...this.#written.map(({ value, label, disabled }) => ({ value, text: label, disabled })),
      ...(select.items ?? []).map(entryOf),
    ];
  }
}
