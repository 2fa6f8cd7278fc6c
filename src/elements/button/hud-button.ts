import { inset, type Size } from '../../core/geometry/rect.js';
import { isObject } from '../../core/support/basics.js';
import type { TextFlow } from '../../core/text/host.js';
import { isDisabled } from '../../core/tree/ancestry.js';
import {
  keywordType,
  type Pair,
  pairType,
  type PropertyType,
  stringType,
} from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { followFieldsets } from '../base/fieldsets.js';
import type { Semantics } from '../base/semantics.js';
import { commandType, runCommand } from '../commands/commands.js';
import { playerOf } from '../events.js';
import type { Scope } from '../scope/scope.js';
import { textAlignType, verticalAlignType } from '../text/text-types.js';
import { TextWidget } from '../text/text-widget.js';
import { ButtonAction } from './button-action.js';
import { ButtonInput, hasTouchArea } from './button-input.js';
import { actOnForm, BUTTON_TYPES, type FormButton } from './form-actions.js';

const SEMANTICS = { role: 'button' };

/** An object, such as a row's item, is data for the scene that the button shows. */
const valueType: PropertyType<string | object> = {
  parse: (input) => (isObject(input) ? input : stringType.parse(input)),
};
/** These act on whatever has focus, so a button that sends one must leave focus where it is. */
const FOCUS_ACTIONS: readonly unknown[] = ['accept', 'up', 'down', 'left', 'right'];

/**
 * A button, which is clicked by a pointer, by `accept` or by a screen reader.
 *
 * @tag hud-button
 * @fires click - It was clicked. Cancel the event to keep its command from running.
 */
export class HudButton extends TextWidget {
  static override styleNames = ['button'];

  /** What a click does: `show`, `close`, `play` and so on, or a `--command` of your own. */
  @hudProperty({ type: commandType, affects: 'none' }) command: string | undefined;
  /** The id of the command's target. */
  @hudProperty({ affects: 'none' }) commandfor: string | undefined;
  /** The command's value, such as what `close` hands back, and what it submits. */
  @hudProperty({ type: valueType, affects: 'none' }) value: string | object | undefined;
  /** An action that is held for as long as the button is, as if by a key. */
  @hudProperty({ affects: 'style' }) action: string | undefined;
  /** Overrides how far the style nudges its content while it is held: `x y`. */
  @hudProperty({ type: pairType, affects: 'style' }) pressOffset: Pair | undefined;
  /** `submit` and `reset` act on its form. */
  @hudProperty({ type: keywordType(BUTTON_TYPES), affects: 'none', initial: 'button' })
  type!: FormButton['type'];
  /** The name under which its `value` is sent when it is the one that submits. */
  @hudProperty({ affects: 'none' }) name: string | undefined;
  /** The id of its form, if that is not the one round it. */
  @hudProperty({ affects: 'none' }) form: string | undefined;
  /** It submits even while a control is invalid. */
  @hudProperty({ type: Boolean, affects: 'none' }) formnovalidate!: boolean;
  /** Where each line lies in its width. */
  @hudProperty({ type: textAlignType, initial: 'center' })
  override textAlign!: TextFlow['textAlign'];
  /** Where the lines lie in its height. */
  @hudProperty({ type: verticalAlignType, initial: 'middle' })
  override verticalAlign!: TextFlow['verticalAlign'];

  #actionInput: ButtonAction | undefined;

  constructor() {
    super();
    this.addInputProcessor(new ButtonInput(this[CORE]));
    this.addEventListener('click', HudButton.#beforeClick, true);
  }

  protected override get takesFocus(): boolean {
    return !FOCUS_ACTIONS.includes(this.action);
  }

  /** @internal */
  protected get yieldsPresses(): boolean {
    return hasTouchArea(this[CORE].node);
  }

  protected override get semantics(): Semantics {
    return SEMANTICS;
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    if (this[CORE].scope.scene) followFieldsets(this[CORE]);
    if (this[CORE].scope.stage !== previous.stage) this.#actionInput?.declare(this.action);
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name !== 'action') return;
    this.addInputProcessor((this.#actionInput ??= new ButtonAction(this[CORE])));
    this.#actionInput.declare(this.action);
    this[CORE].scope.stage?.input.focusabilityChanged();
  }

  /** Without text, it fits its look's picture, unless that is a frame, which has no size of its own. */
  protected override measure(maxWidth: number): Size {
    const text = super.measure(maxWidth);
    const { image, slice, padding } = this[CORE].node.look;
    return text.width > 0 || !image || (slice ?? image.slice)
      ? text
      : inset({ ...image, x: 0, y: 0 }, padding);
  }

  /** A listener that is added now runs after all the author's, which may cancel the click. */
  static #beforeClick(this: HudButton, click: Event): void {
    if (isDisabled(this[CORE].node)) {
      click.stopImmediatePropagation();
    } else if (this.command || this.type !== 'button') {
      this.removeEventListener('click', HudButton.#afterClick);
      this.addEventListener('click', HudButton.#afterClick, { once: true });
    }
  }

  static #afterClick(this: HudButton, click: Event): void {
    const { command: name, commandfor: target, value } = this;
    const clicked = click.composedPath().find((element) => element instanceof HudButton);
    if (click.defaultPrevented || clicked !== this) return;
    if (this.type !== 'button') {
      this[CORE].scope.stage?.update();
      // A form that fails its check is still to be filled in, so its scene must not be closed.
      if (!actOnForm(this)) return;
    }
    if (!name) return;
    runCommand(this[CORE], { name, target, value, subject: this, player: playerOf(click) });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-button': HudButton;
  }
}
