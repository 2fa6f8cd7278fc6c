import { expected } from '../../core/errors.js';
import type { Size } from '../../core/geometry/rect.js';
import { type DeviceKind, kindOf, wholeOf } from '../../core/input/input-map.js';
import type { ActionInput } from '../../core/input/processor.js';
import { Rebinder } from '../../core/input/rebinder.js';
import type { Painter } from '../../core/paint/painter.js';
import { findIn, isOperable } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { grammarType, nonNegativeType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import type { Semantics } from '../base/semantics.js';
import { elementOf } from '../base/widget-core.js';
import { ButtonInput } from '../button/button-input.js';
import { fireValueEvent, playerOf } from '../events.js';
import { unknownAction } from '../runtime/prompts.js';
import type { StageDevices } from '../runtime/stage-devices.js';
import type { Scope } from '../scope/scope.js';
import { TextControl } from '../text/text-control.js';
import { BinderStatus } from './binder-status.js';
import { BinderTools, type Tool, TOOL_SIZE } from './binder-tools.js';
import { Capture } from './capture.js';
import { HudConflictEvent } from './conflict-event.js';

/** Its size does not follow its status, so that a column of binders keeps still. */
const MIN_WIDTH = 300;
const STATUS_WIDTH = 190;
const TIMER_HEIGHT = 3;

const TOOLS = { idle: ['reset'], waiting: ['cancel'], conflict: ['cancel', 'swap'] } as const;

const deviceType = grammarType((text) => {
  if (/^(keyboard|gamepad(-\d+)?)$/.test(text)) return;
  throw expected('"keyboard", "gamepad", or one pad such as "gamepad-1"');
});

interface Conflict {
  readonly binding: string;
  readonly player: number;
  /** The other actions, as the screen names them. */
  readonly names: string;
}

/**
 * Shows an action's key or button, and takes the next one that is pressed after it is clicked. If
 * another action has that one, it offers a swap. The skin draws its pieces: `status`, `timer`,
 * `swap`, `cancel` and `reset`.
 *
 * @tag hud-key-binder
 * @fires input - The player changed or reset the binding.
 * @fires change - The player changed or reset the binding.
 * @fires {HudConflictEvent} hud-conflict - Another action has what the player pressed.
 */
export class HudKeyBinder extends TextControl {
  static override styleNames = ['key-binder'];

  /** The action that it rebinds. */
  @hudProperty({ affects: 'style' }) action: string | undefined;
  /** `keyboard`, `gamepad`, or one pad such as `gamepad-1`. By default it follows the last used. */
  @hudProperty({ type: deviceType, affects: 'style' }) device: string | undefined;
  /** Which of the action's bindings on that device it is: 0 is the first, and 1 an alternative. */
  @hudProperty({ type: nonNegativeType, affects: 'style', initial: 0 }) index!: number;
  /** What it says while it waits. By default it asks in English for a key or a button. */
  @hudProperty({ affects: 'style' }) waitingText: string | undefined;
  /** What it says of a conflict. `{action}` becomes the text of the other action's binder. */
  @hudProperty({ affects: 'style', initial: 'Swap with {action}?' }) conflictText!: string;

  readonly #status = new BinderStatus(this[CORE]);
  #capture: Capture | undefined;
  #conflict: Conflict | undefined;
  #tools: readonly Tool[] = [];
  /** The tool over which a pointer was last released. */
  #aimed: Tool | undefined;

  constructor() {
    super();
    this.addInputProcessor(new ButtonInput(this[CORE]));
    this.addInputProcessor({
      actions: ['cancel', 'context', 'key:Delete', 'key:Backspace'],
      onAction: (input) => this.#onAction(input),
      onPointer: ({ phase, local }) => {
        if (phase === 'up') this.#aimed = new BinderTools(this[CORE].node, this.#tools).at(local);
      },
    });
    this.addEventListener('click', (click) => this.#onClick(click));
    this.addEventListener('hud-blur', ({ player }) => {
      if (player === (this.#capture ?? this.#conflict)?.player) this.cancel();
    });
  }

  /** The key or button that it shows, such as `KeyW` or `button:0`. */
  get binding(): string | undefined {
    this[CORE].scope.stage?.update();
    return this.formValue;
  }

  /** Whether it is at rest, waits for a press, or offers a swap. The last two are states of its look. */
  get phase(): 'idle' | 'waiting' | 'conflict' {
    if (this.#capture) return 'waiting';
    return this.#conflict ? 'conflict' : 'idle';
  }

  /** Stops waiting, or turns the swap down. */
  cancel(): void {
    this.#enter(undefined, undefined);
  }

  /** Takes the swap that it offers, if it offers one. */
  swap(): void {
    const conflict = this.#conflict;
    if (conflict) this.#bind(conflict.binding, conflict.player);
  }

  /** Brings back the action's default bindings on its device. */
  reset(): void {
    this[CORE].scope.stage?.update();
    this.cancel();
    this.#rebinder?.reset(this.#kind);
  }

  /** @internal */
  override formResetCallback(): void {
    super.formResetCallback();
    this.reset();
  }

  /** @internal */
  protected override get formValue(): string | undefined {
    return this.#rebinder?.bindings(this.#kind)[this.#index];
  }

  /** It is live only with focus, or every binder would speak when the player picks up a pad. */
  protected override get semantics(): Semantics {
    return {
      role: 'button',
      'aria-live': this[CORE].node.states.includes('focused') ? 'polite' : undefined,
      'aria-description': this.ariaLabel ? this.#status.rich.plain : undefined,
    };
  }

  get #devices(): StageDevices | undefined {
    return this[CORE].scope.stage?.input.devices;
  }

  get #index(): number {
    return Math.floor(this.index);
  }

  get #kind(): DeviceKind {
    const family = this.#devices?.use.familyOf(this[CORE].scope.scene?.values.player);
    return (this.device ?? family ?? 'keyboard') === 'keyboard' ? 'keyboard' : 'gamepad';
  }

  get #rebinder(): Rebinder | undefined {
    const { action } = this;
    const maps = this.#devices?.maps;
    if (!action || !maps?.actions.includes(action)) return undefined;
    const player = this[CORE].scope.scene?.values.player ?? 0;
    return new Rebinder(maps, player, action, (other) => !!this.#binderOf(other));
  }

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    if (this[CORE].scope.scene !== previous.scene) this.cancel();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (['action', 'device', 'index'].includes(name)) this.cancel();
  }

  protected override restyled(): void {
    super.restyled();
    const core = this[CORE];
    const devices = this.#devices;
    if (!devices) return;
    const { action = '', device, phase } = this;
    const [rebinder, kind] = [this.#rebinder, this.#kind];
    if (action && !rebinder) core.report(unknownAction(action, devices.maps.actions));

    const tools = phase === 'idle' && !rebinder?.isRebound(kind) ? [] : TOOLS[phase];
    if (tools.join() !== this.#tools.join()) this.requestPaint();
    this.#tools = tools;

    const binding = this.#conflict?.binding ?? rebinder?.bindings(kind)[this.#index];
    const prompt = devices.prompts.show(binding, core.node, device?.match(/^gamepad.*/)?.[0]);
    const message = {
      idle: '',
      waiting: this.waitingText ?? `Press a ${kind === 'keyboard' ? 'key' : 'button'}…`,
      conflict: this.conflictText.split('{action}').join(this.#conflict?.names),
    }[phase];
    const hasText = !!(this.markup ?? this.text ?? this.textContent.trim());
    this.#status.show(phase === 'waiting' ? undefined : prompt, message, hasText ? '' : action);
  }

  protected override fontsChanged(): void {
    super.fontsChanged();
    this.#status.rich.forgetMeasurements();
  }

  protected override measure(maxWidth: number): Size {
    const { width, height } = super.measure(Math.max(0, maxWidth - STATUS_WIDTH));
    return {
      width: Math.max(MIN_WIDTH, width + STATUS_WIDTH),
      height: Math.max(height, TOOL_SIZE),
    };
  }

  protected override paint(painter: Painter): void {
    const { node } = this[CORE];
    const { rich } = this.#status;
    const tools = new BinderTools(node, this.#tools);
    const { room } = tools;
    const { width, height } = painter.bounds;
    // Its own text gives way to the status, and to a question altogether.
    const spare = room.width - rich.measure(room.width).width - TOOL_SIZE / 4;
    const x = node.rtl ? room.x + room.width - spare : 0;
    const area = { x, y: 0, width: node.rtl ? width - x : room.x + spare, height };
    if (!this.#conflict) painter.clip(area, 0, () => super.paint(painter));
    rich.paint(painter, room);
    tools.paint(painter);
    const left = (width - 2 * node.look.padding.left) * (this.#capture?.remaining ?? 0);
    const y = height - 2 * TIMER_HEIGHT - 1;
    const timer = { x: node.look.padding.left, y, width: left, height: TIMER_HEIGHT };
    painter.box(timer, this.resolveLook('timer'));
  }

  #binderOf(action: string): HudKeyBinder | undefined {
    const root = this[CORE].scope.scene?.root;
    const binderAt = (node: WidgetNode | undefined): HudKeyBinder | undefined => {
      const element = node && elementOf(node);
      return element instanceof HudKeyBinder && element.action === action ? element : undefined;
    };
    return binderAt(root && findIn(root, (node) => !!binderAt(node)));
  }

  #enter(capture: Capture | undefined, conflict: Conflict | undefined): void {
    this.#capture?.stop();
    this.#capture = capture;
    this.#conflict = conflict;
    this.setState('waiting', !!capture);
    this.setState('conflict', !!conflict);
  }

  #onClick(click: MouseEvent): void {
    const player = playerOf(click);
    const tool = click.detail > 0 ? this.#aimed : undefined;
    const busyWith = (this.#capture ?? this.#conflict)?.player ?? player;
    if (click.defaultPrevented || busyWith !== player) return;
    if (tool === 'reset') this.#resetBy(player);
    else if (tool === 'cancel' || this.#capture) this.cancel();
    else if (this.#conflict) this.swap();
    else this.#wait(player);
  }

  #onAction({ action, phase, player }: ActionInput): boolean {
    if (phase !== 'press') return false;
    if (action === 'cancel' && this.#conflict?.player === player) this.cancel();
    else if (action !== 'cancel' && this.#tools.includes('reset')) this.#resetBy(player);
    else return false;
    return true;
  }

  #wait(player: number): void {
    const { node } = this[CORE];
    const devices = this.#devices;
    if (!devices || !this.#rebinder || !isOperable(node, player)) return;
    // A screen reader clicks without focusing, and keys arrive only with focus.
    this.focus({ player });
    const onEnd = (binding: string | undefined): void => this.#consider(binding, player);
    this.#enter(new Capture(devices, node, player, this.device, onEnd), undefined);
  }

  #consider(pressed: string | undefined, player: number): void {
    const rebinder = this.#rebinder;
    if (!pressed || !rebinder) {
      this.cancel();
      return;
    }
    const hasWholeAxis = /^axis:\d+$/.test(rebinder.bindings('gamepad')[this.#index] ?? '');
    const binding = hasWholeAxis ? wholeOf(pressed) : pressed;
    const rivals = rebinder.rivals(binding);
    if (rivals.length === 0) {
      this.#bind(binding, player);
      return;
    }
    const names = rivals.map((rival) => {
      const binder = this.#binderOf(rival);
      return binder?.lines.join(' ') || binder?.ariaLabel || rival;
    });
    this.#enter(undefined, { binding, player, names: names.join(', ') });
    this.dispatchEvent(new HudConflictEvent(binding, rivals, player));
  }

  #bind(binding: string, player: number): void {
    const rebinder = this.#rebinder;
    this.cancel();
    if (!rebinder || rebinder.bindings(kindOf(binding))[this.#index] === binding) return;
    rebinder.bind(binding, this.#index);
    this.#announce(player);
  }

  #resetBy(player: number): void {
    this.reset();
    this.#announce(player);
  }

  #announce(player: number): void {
    this[CORE].syncForm();
    fireValueEvent(this, 'input', player);
    fireValueEvent(this, 'change', player);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-key-binder': HudKeyBinder;
  }
}
