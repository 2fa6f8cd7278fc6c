import { flatParent } from '../../browser/dom.js';
import type { InputProcessor } from '../../core/input/processor.js';
import { splitWords } from '../../core/support/basics.js';
import type { Task } from '../../core/tree/pipeline.js';
import { keywordType } from '../../core/values/types.js';
import { CORE, hudProperty } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudElement } from '../base/hud-element.js';
import { HudWidget } from '../base/hud-widget.js';
import { trackCheck } from '../base/loads.js';
import { playerOf } from '../events.js';
import { unknownAction } from '../runtime/prompts.js';
import type { Scope } from '../scope/scope.js';
import { conditionType, holds } from './condition.js';
import { HudDo } from './hud-do.js';
import { Sequence } from './sequence.js';
import { checkKeysArrive } from './unreachable-key.js';

const POINTER_EVENTS = ['click', 'hud-pointer'];

/**
 * Listens on its parent for an event, an action or a key, and runs its steps in order.
 *
 * @tag hud-on
 * @slot - Its `<hud-do>` steps.
 */
export class HudOn extends HudElement {
  /** The names of DOM events, such as `click` or `hud-finish`. */
  @hudProperty() event: string | undefined;
  /** Of events that have a `phase`, it hears only these, such as `enter` for `hud-pointer`. */
  @hudProperty() phase: string | undefined;
  /** The names of actions, such as `cancel`. */
  @hudProperty() action: string | undefined;
  /** Keys by their `KeyboardEvent.code`, such as `KeyI`. */
  @hudProperty() keys: string | undefined;
  /** It declines unless this holds. It is written like a binding. */
  @hudProperty({ type: conditionType }) if: string | undefined;
  /** It hears actions and keys even while its parent is not on the focus chain. */
  @hudProperty({ type: Boolean }) global!: boolean;
  /** Input that it has handled goes on to those after it. */
  @hudProperty({ type: Boolean }) passOn!: boolean;
  /** What a trigger does while the steps of the last are still waiting. */
  @hudProperty({ type: keywordType(['restart', 'ignore']), initial: 'restart' })
  retrigger!: 'restart' | 'ignore';

  #sequence: Sequence | undefined;
  #listening: AbortController | undefined;
  readonly #check: Task = { run: () => this.#checkActions() };

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    if (previous.stage && !this[CORE].scope.stage) this.#stopUnlessMoved();
    this.#listen();
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    this.#listen();
  }

  /** One that is only being moved, with its row or its menu, is back by then. */
  #stopUnlessMoved(): void {
    const sequence = this.#sequence;
    if (!sequence) return;
    queueMicrotask(() => {
      if (!sequence.isRunning) sequence.stop();
    });
  }

  #listen(): void {
    this.#listening?.abort();
    const core = this[CORE];
    const parent =
      core.isPresent && core.scope.stage ? (this.parentElement ?? flatParent(this)) : null;
    if (!parent) return;
    const { signal } = (this.#listening = new AbortController());
    const events = splitWords(this.event ?? '');
    for (const type of events) {
      // At the parent itself, capturing puts it ahead of the listeners of code.
      const hear = (event: Event): void => this.#hear(parent, event);
      const isOwn = (event: Event): boolean => event.eventPhase === Event.AT_TARGET;
      parent.addEventListener(type, (event) => isOwn(event) && hear(event), {
        signal,
        capture: true,
      });
      parent.addEventListener(type, (event) => isOwn(event) || hear(event), { signal });
    }
    this.#subscribe(
      parent,
      events.some((type) => POINTER_EVENTS.includes(type)),
      signal,
    );
    core.schedule(this.#check);
  }

  #subscribe(parent: Element, hearsPointer: boolean, signal: AbortSignal): void {
    const keys = splitWords(this.keys ?? '').map((code) => `key:${code}`);
    const actions = [...splitWords(this.action ?? ''), ...keys];
    if (!(parent instanceof HudWidget)) {
      // A parent whose tag is defined later may yet turn out to be a widget.
      if (!parent.matches(':defined'))
        void customElements.whenDefined(parent.localName).then(() => this.#listen());
      else if (actions.length > 0)
        this[CORE].report(misplaced('a scene or a widget, to hear actions and keys'));
      return;
    }
    const processor: InputProcessor = {
      actions,
      early: true,
      global: this.global,
      passOn: this.passOn,
      onAction: ({ phase, player }) => phase === 'press' && this.#run(parent, player),
      // Having this makes the parent take presses.
      ...(hearsPointer && { onPointer: () => undefined }),
    };
    parent.addInputProcessor(processor);
    signal.addEventListener('abort', () => parent.removeInputProcessor(processor));
  }

  #checkActions(): void {
    const core = this[CORE];
    const known = [...(core.scope.stage?.input.actions ?? [])];
    const actions = splitWords(this.action ?? '');
    const unknown = actions.find((action) => !known.includes(action));
    if (core.scope.stage && unknown) core.report(unknownAction(unknown, known));
    if (this.global) trackCheck(checkKeysArrive(core, splitWords(this.keys ?? ''), actions));
  }

  #hear(parent: Element, event: Event): void {
    const { phase } = event as { phase?: string };
    if (phase && this.phase && !splitWords(this.phase).includes(phase)) return;
    this.#run(parent, playerOf(event), event.type === 'hud-before-close');
  }

  /** Returns false if it declines. */
  #run(subject: Element, player: number, outlivesScene = false): boolean {
    const core = this[CORE];
    const { stage } = core.scope;
    if (!stage || !holds(core, this.if)) return false;
    if (this.retrigger === 'ignore' && this.#sequence?.isRunning) return true;
    this.#sequence?.stop();
    const steps = [...this.children].filter((child) => child instanceof HudDo);
    this.#sequence = new Sequence(core, stage.pipeline, steps, { subject, player, outlivesScene });
    this.#sequence.proceed();
    return true;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-on': HudOn;
  }
}
