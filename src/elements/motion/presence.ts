import { documentLoading } from '../../browser/dom.js';
import type { Animator } from '../../core/animation/animator.js';
import { HudError, inContext, quote } from '../../core/errors.js';
import { suggest } from '../../core/support/suggest.js';
import { isShown } from '../../core/tree/ancestry.js';
import { loadingFor, trackCheck } from '../base/loads.js';
import { coreOf, type WidgetCore } from '../base/widget-core.js';
import { type ClipSource, isClipSource } from './clip-source.js';
import { Passage, type Reached, type Route } from './passage.js';
import { type Effect, parseEffect, PRESET_NAMES } from './presets.js';
import { isMotionReduced } from './reduced-motion.js';

/** Plays one widget's `enter` and `exit`: on itself or, with a stagger, on its children. */
export class Presence {
  readonly #passages = new Map<WidgetCore, Passage>();
  /** Where passages were cut short. It is kept for a frame, in which another may turn them round. */
  readonly #reached = new Map<WidgetCore, Reached>();
  /** Present while a staggered entrance awaits more children: those that have played it. */
  #entered: WeakSet<WidgetCore> | undefined;
  /** Present while its entrance waits, unseen, for something that is loading. */
  #awaited: Promise<unknown> | undefined;
  /** Present during an exit. */
  #onExit: (() => void) | undefined;
  #dismissal: { readonly done: Promise<void>; readonly waiting: (() => void)[] } | undefined;

  constructor(
    private readonly core: WidgetCore,
    private readonly animator: Animator,
    private isIn: boolean,
  ) {
    this.read('enter');
    this.read('exit');
  }

  get isDismissing(): boolean {
    return !!this.#dismissal;
  }

  /** Milliseconds until its exit has ended. */
  get exitTimeLeft(): number {
    if (!this.#onExit) return Infinity;
    return [...this.#passages.values()].reduce((most, { timeLeft }) => Math.max(most, timeLeft), 0);
  }

  /** What an attribute asks for. A mistake in it is reported. */
  read(name: 'enter' | 'exit'): Effect | undefined {
    const text = ((this.core.values.current[name] as string | undefined) ?? '').trim();
    try {
      return text && text !== 'none' ? parseEffect(text) : undefined;
    } catch (thrown) {
      this.core.report(inContext(`${name}=${quote(text)}`, thrown), name);
      return undefined;
    }
  }

  /** Call with the tree up to date, when the widget may have come or gone, or has new children. */
  review(): void {
    const { core, isIn: wasIn } = this;
    const { scene } = core.scope;
    this.isIn = isShown(core.node);
    // Setting a scene's `hidden` is immediate, and `show` plays its entrance itself.
    const isDue = scene?.root !== core.node || (scene.cameShowing && !scene.isLeaving);
    if (!scene || (wasIn && !this.isIn)) this.leave();
    else if (this.isIn && !wasIn && isDue) this.enter();
    else if (this.isIn && this.#entered) this.#admitNewcomers(this.#entered);
    this.#reached.clear();
  }

  enter(): void {
    if (this.core.node.values.hidden) return;
    const loading = this.#loadingForEntrance();
    if (loading) {
      this.#enterAfter(loading);
      return;
    }
    const route = this.#route('enter');
    this.#cutShort();
    const isStaggered = route?.effect.stagger !== undefined;
    this.#entered = isStaggered ? new WeakSet(this.#subjects(route)) : undefined;
    this.#play(route, this.#subjects(route));
  }

  /** Returns whether there is anything to play. If so `onFinish` follows, unless it is cut short. */
  exit(onFinish: () => void): boolean {
    const route = this.#route('exit');
    if (!route || this.#awaited) return false;
    this.#cutShort();
    this.#play(route, this.#subjects(route));
    if (this.#passages.size > 0) this.#onExit = onFinish;
    return this.#passages.size > 0;
  }

  dismiss(): Promise<void> {
    if (this.#dismissal) return this.#dismissal.done;
    const { core } = this;
    const hide = (): void => {
      core.element.hidden = true;
    };
    core.scope.stage?.update();
    if (!isShown(core.node) || !this.exit(hide)) {
      hide();
      return Promise.resolve();
    }
    const waiting: (() => void)[] = [];
    const done = new Promise<void>((resolve) => waiting.push(resolve));
    this.#dismissal = { done, waiting };
    // A widget on its way out is beyond input's reach.
    core.setAnimated(core.declaration('inert'), this, true);
    return done;
  }

  /** Tells of the end of the dismissal that is under way, if any, sooner than its promise can. */
  afterDismissal(tell: () => void): void {
    this.#dismissal?.waiting.push(tell);
  }

  /** It is wanted after all. If it is being dismissed, it turns round. */
  stay(): void {
    if (!this.#dismissal) return;
    this.#endDismissal();
    this.enter();
  }

  /** It no longer shows. If it was being dismissed, it stays hidden. */
  leave(): void {
    this.isIn = false;
    this.#cutShort();
    if (!this.#dismissal) return;
    this.#endDismissal();
    this.core.element.hidden = true;
  }

  /** Ends an entrance or a dismissal, and leaves the widget as it is at rest. */
  cancel(): void {
    // A scene's exit is the scene's to end.
    if (this.#onExit && !this.#dismissal) return;
    this.#cutShort();
    this.#reached.clear();
    this.#endDismissal();
  }

  /** What is on its way, if without it the entrance would pass unseen or lack its clip. */
  #loadingForEntrance(): Promise<unknown> | undefined {
    const { element, node, scope, skin } = this.core;
    const effect = this.read('enter');
    if (!effect) return undefined;
    const { clipId } = effect;
    const lacksClip =
      clipId && (documentLoading() ?? !scope.stage?.ids.find(clipId, scope.idOwners));
    const isEmptyScene = scope.scene?.root === node && node.children.length === 0;
    const isEarly = skin.isPending || isEmptyScene || !!lacksClip;
    return isEarly ? loadingFor(element) : undefined;
  }

  #enterAfter(loading: Promise<unknown>): void {
    const { core } = this;
    this.#cutShort();
    this.#reached.clear();
    this.#awaited = loading;
    core.setAnimated(core.declaration('opacity'), this, 0);
    const run = (): void => {
      if (this.#awaited === loading) this.enter();
    };
    trackCheck(loading.then(() => core.schedule({ run })));
  }

  #route(name: 'enter' | 'exit'): Route | undefined {
    const effect = this.core.scope.scene && this.read(name);
    const source = effect?.clipId === undefined ? undefined : this.#findClip(name, effect.clipId);
    const isPlayable = effect && (effect.clipId === undefined || source);
    return isPlayable ? { effect, source, isExit: name === 'exit' } : undefined;
  }

  #findClip(name: string, id: string): ClipSource | undefined {
    const { stage, idOwners } = this.core.scope;
    const found = stage?.ids.find(id, idOwners);
    if (found && isClipSource(found)) return found;
    const hint = found ? '' : suggest(id, [...PRESET_NAMES, ...(stage?.ids.ids() ?? [])]);
    const remedy = hint || ` The presets are ${PRESET_NAMES.join(', ')}.`;
    const message = `${name} names "${id}", which is no preset and no <hud-clip>'s id.${remedy}`;
    this.core.report(new HudError(found ? 'invalid-value' : 'unknown-id', message), name);
    return undefined;
  }

  #subjects(route: Route | undefined): WidgetCore[] {
    if (route?.effect.stagger === undefined) return route ? [this.core] : [];
    const children = this.core.node.children.filter(({ values }) => !values.hidden).map(coreOf);
    return route.isExit && route.effect.isReversed ? children.reverse() : children;
  }

  #admitNewcomers(entered: WeakSet<WidgetCore>): void {
    const route = this.#route('enter');
    if (route?.effect.stagger === undefined) return;
    const newcomers = this.#subjects(route).filter((child) => !entered.has(child));
    for (const child of newcomers) entered.add(child);
    this.#play(route, newcomers);
  }

  #play(route: Route | undefined, subjects: readonly WidgetCore[]): void {
    const isReduced = isMotionReduced(this.core.element, route?.source?.motion);
    const start = (subject: WidgetCore, way: Route, wait: number): void => {
      const onFinish = (): void => this.#finished(subject);
      const passage = new Passage(subject, way, this.#reached.get(subject), onFinish);
      this.#reached.delete(subject);
      if (isReduced) {
        // An entrance ends after whatever began it has returned, as it does in full motion.
        if (way.isExit) passage.skip();
        else this.core.schedule({ run: () => passage.skip() });
        return;
      }
      this.#passages.set(subject, passage);
      passage.play(this.animator, wait);
    };
    const stagger = route?.effect.stagger ?? 0;
    if (route) subjects.forEach((subject, index) => start(subject, route, index * stagger));
    const backToRest = { effect: parseEffect(''), source: undefined, isExit: false };
    for (const subject of [...this.#reached.keys()]) start(subject, backToRest, 0);
  }

  /** An entrance lets go widget by widget. An exit holds them all until the last has gone. */
  #finished(subject: WidgetCore): void {
    const onExit = this.#onExit;
    if (!onExit) {
      this.#passages.get(subject)?.stop();
      this.#passages.delete(subject);
    } else if ([...this.#passages.values()].every(({ isFinished }) => isFinished)) {
      this.#cutShort();
      this.#reached.clear();
      onExit();
      this.#endDismissal();
    }
  }

  #cutShort(): void {
    const passages = [...this.#passages];
    this.#passages.clear();
    if (this.#awaited) this.core.setAnimated(this.core.declaration('opacity'), this, undefined);
    this.#onExit = this.#entered = this.#awaited = undefined;
    for (const [subject, passage] of passages) this.#reached.set(subject, passage.stop());
  }

  #endDismissal(): void {
    const dismissal = this.#dismissal;
    if (!dismissal) return;
    this.#dismissal = undefined;
    this.core.setAnimated(this.core.declaration('inert'), this, undefined);
    for (const tell of dismissal.waiting) tell();
  }
}
