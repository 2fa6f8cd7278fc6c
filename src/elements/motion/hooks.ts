// What every widget carries of animation. The rest comes with `<hud-clip>`, or on first use.
import { missingCode } from '../../browser/missing-code.js';
import type { HudError } from '../../core/errors.js';
import { forEachIn, isShown } from '../../core/tree/ancestry.js';
import type { Declaration } from '../../core/values/declaration.js';
import { keywordType } from '../../core/values/types.js';
import type { ElementCore } from '../base/element-core.js';
import { trackLoad } from '../base/loads.js';
import { retryWhenOnline } from '../base/retries.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { Tween, TweenOptions, TweenValues } from './tween.js';
import type { WidgetMotion } from './widget-motion.js';

export type MotionSetting = 'auto' | 'full' | 'reduced';
export const motionType = keywordType<MotionSetting>(['auto', 'full', 'reduced']);

/** Each is told when an element's `motion`, or the user's preference, has changed. */
export const motionWatchers = new Set<() => void>();

const motions = new WeakMap<object, WidgetMotion>();
let Motion: typeof WidgetMotion | undefined;
let isAnyInUse = false;

/** Hides a widget whose entrance is still loading. */
const VEIL = {};

export function installMotion(type: typeof WidgetMotion): void {
  Motion = type;
}

/** Present once a widget has had a use for it. */
export function motionOf(core: object): WidgetMotion | undefined {
  return motions.get(core);
}

/** A widget's motion, made if need be; absent until the code for it has loaded. */
export function obtainMotion(core: WidgetCore, wasShown?: boolean): WidgetMotion | undefined {
  if (Motion && !motions.has(core)) {
    isAnyInUse = true;
    motions.set(core, new Motion(core, wasShown ?? isShown(core.node)));
  }
  return motions.get(core);
}

function loadMotion(core: WidgetCore): Promise<WidgetMotion> {
  const wasShown = isShown(core.node);
  const opacity = core.declaration('opacity');
  if (!wasShown && core.values.current.enter) core.setAnimated(opacity, VEIL, 0);
  const loading = import('./widget-motion.js')
    .catch(missingCode('animation'))
    .finally(() => core.setAnimated(opacity, VEIL, undefined))
    .then((module) => {
      installMotion(module.WidgetMotion);
      return obtainMotion(core, wasShown)!;
    });
  const report = (error: unknown): void => {
    core.report(error as HudError);
    retryWhenOnline(core, () => void loadMotion(core), loadMotion);
  };
  trackLoad(core.element, loading.catch(report));
  return loading;
}

/** An attribute, a property or a binding has given a new value. */
export function restChanged(core: ElementCore, declaration: Declaration, previous: unknown): void {
  const { name } = declaration;
  if (name === 'motion') for (const watcher of [...motionWatchers]) watcher();
  motions.get(core)?.restChanged(declaration, previous);
  if ((name === 'enter' || name === 'exit' || name === 'transition') && 'node' in core) {
    if (!obtainMotion(core as WidgetCore)) void loadMotion(core as WidgetCore);
  }
}

export function hiddenChanged(core: WidgetCore): void {
  if (!isAnyInUse) return;
  if (core.node.values.hidden) motions.get(core)?.wasHidden();
  forEachIn(core.node, ({ client }) => motions.get(client)?.review());
}

/** Plays the `enter` of a scene that is on a stage already. Hiding it ends that. */
export function playEnter(core: WidgetCore): void {
  const motion = motions.get(core);
  const enter = ({ presence }: WidgetMotion): void => presence.enter();
  if (motion) enter(motion);
  else if (core.values.current.enter) loadMotion(core).then(enter, () => undefined);
}

/** Plays a scene's `exit`, if there is one to play. Unless it is cut short, `onFinish` follows. */
export function playExit(core: WidgetCore, onFinish: () => void): boolean {
  return !!motions.get(core)?.presence.exit(onFinish);
}

export function dismiss(core: WidgetCore): Promise<void> {
  const hide = (): void => {
    core.element.hidden = true;
  };
  const leave = ({ presence }: WidgetMotion): Promise<void> => presence.dismiss();
  const motion = motions.get(core);
  if (motion) return leave(motion);
  if (core.values.current.exit) return loadMotion(core).then(leave, hide);
  hide();
  return Promise.resolve();
}

export function tween(core: WidgetCore, values: TweenValues, options: TweenOptions): Tween {
  const start = ({ tweens }: WidgetMotion): Tween => tweens.start(values, options);
  const motion = obtainMotion(core);
  if (motion) return start(motion);
  const started = loadMotion(core).then(start);
  return {
    finished: started.then(({ finished }) => finished),
    finish: () => void started.then((real) => real.finish()),
    cancel: () => void started.then((real) => real.cancel()),
  };
}
