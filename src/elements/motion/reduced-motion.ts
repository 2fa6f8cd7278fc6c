import { flatParent } from '../../browser/dom.js';
import { CORE } from '../base/declarations.js';
import type { ElementCore } from '../base/element-core.js';
import { type MotionSetting, motionWatchers } from './hooks.js';

let query: MediaQueryList | undefined;
let isPreferred = false;

/** Reading `matches` can swallow the `change` event, so whoever reads it also tells the others. */
function prefersReduced(): boolean {
  if (!query) {
    query = matchMedia('(prefers-reduced-motion: reduce)');
    query.addEventListener('change', prefersReduced);
  }
  if (query.matches !== isPreferred) {
    isPreferred = !isPreferred;
    for (const watcher of [...motionWatchers]) watcher();
  }
  return isPreferred;
}

/** Whether motion is reduced for an element: by `setting`, the nearest `motion`, or the user. */
export function isMotionReduced(element: Element, setting: MotionSetting = 'auto'): boolean {
  let found = setting;
  for (let link: Element | null = element; link && found === 'auto'; link = flatParent(link)) {
    const { motion } = (link as { [CORE]?: ElementCore })[CORE]?.values.current ?? {};
    // A user's widget may have a property of that name for its own ends.
    if (motion === 'full' || motion === 'reduced') found = motion;
  }
  return found === 'auto' ? prefersReduced() : found === 'reduced';
}
