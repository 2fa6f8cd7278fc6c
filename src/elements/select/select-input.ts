import { typedCharacter } from '../../browser/input/typed-character.js';
import type { ActionInput, InputProcessor, PointerInput } from '../../core/input/processor.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import { amongLabels, TypeAhead } from '../../core/list/type-ahead.js';
import { isDisabled } from '../../core/tree/ancestry.js';
import { type WidgetCore, widgetCoreOf } from '../base/widget-core.js';
import { fireClick, playerOf } from '../events.js';
import { HudOption } from '../option/hud-option.js';
import type { OptionList } from './option-list.js';

/** A select, as its input sees it. */
export interface Selectable {
  readonly core: WidgetCore;
  readonly list: OptionList;
  isStepper(): boolean;
  wraps(): boolean;
  chosen(): number;
  choose(index: number, player: number): void;
  open(player: number, byPointer: boolean): void;
}

const ACTIONS = ['accept', 'left', 'right', 'key:Home', 'key:End'];

/** What pointers, keys and pads do to a closed select, and what a click on an option does. */
export class SelectInput implements InputProcessor {
  readonly actions = ACTIONS;
  /** Where the last press ended, from the select's left side. */
  #releasedAt = 0;
  readonly #search = new TypeAhead();

  constructor(private readonly select: Selectable) {
    const { element } = select.core;
    element.addEventListener('click', (click) => this.#onClick(click));
    element.addEventListener('keydown', (event) => this.#onKey(event));
  }

  onPointer({ phase, local }: PointerInput): void {
    if (phase === 'up') this.#releasedAt = local.x;
  }

  onAction({ action, phase, player }: ActionInput): boolean {
    const { select } = this;
    const { core, list } = select;
    if (action === 'accept') {
      if (phase === 'press') fireClick(core.element, player);
      return true;
    }
    if (!select.isStepper()) return false;
    if (phase === 'release') return true;
    if (action === 'key:Home') select.choose(list.next(-1, 1, false), player);
    else if (action === 'key:End') select.choose(list.next(Infinity, -1, false), player);
    else this.#step(action === 'left', player);
    return true;
  }

  #step(isLeftward: boolean, player: number): void {
    const { select } = this;
    const step = isLeftward === select.core.node.rtl ? 1 : -1;
    select.choose(select.list.next(select.chosen(), step, select.wraps()), player);
  }

  #onClick(click: MouseEvent): void {
    const { select } = this;
    const { core, list } = select;
    const { popup } = list.popup;
    const player = playerOf(click);
    const path = click.composedPath();
    const option = path.find((target) => target instanceof HudOption);
    if (click.defaultPrevented || isDisabled(widgetCoreOf(option)?.node ?? core.node)) return;
    if (option) {
      const index = list.indexOfOption(option);
      popup.close();
      select.choose(index, player);
    } else if (select.isStepper()) {
      this.#clickStepper(click.detail > 0, player);
    } else if (!path.includes(list.popup)) {
      if (popup.isOpen) popup.close();
      else select.open(player, click.detail > 0);
    }
  }

  /** Each end is an arrow. The middle, like `accept`, goes on and round, so that it reaches them all. */
  #clickStepper(byPointer: boolean, player: number): void {
    const { select } = this;
    const share = byPointer ? this.#releasedAt / select.core.node.layout.width : 0.5;
    if (Math.abs(share - 0.5) > 1 / 6) this.#step(share < 0.5, player);
    else select.choose(select.list.next(select.chosen(), 1, true), player);
  }

  /** While it is closed, it has only the keys that nothing else in the UI has taken. */
  #onKey(event: KeyboardEvent): void {
    const { select } = this;
    const { core, list } = select;
    const { stage } = core.scope;
    if (!stage || event.defaultPrevented || event.composedPath()[0] !== core.element) return;
    const player = stage.input.devices.held.playerOf(KEYBOARD);
    const character = typedCharacter(event);
    if (event.altKey && event.key === 'ArrowDown' && !select.isStepper()) {
      select.open(player, false);
    } else if (character !== undefined) {
      const labels = amongLabels(list.entries.map(({ text, disabled }) => (disabled ? '' : text)));
      const found = this.#search.type(character, performance.now(), select.chosen(), labels);
      if (found === undefined) return;
      select.choose(found, player);
    } else {
      return;
    }
    event.preventDefault();
  }
}
