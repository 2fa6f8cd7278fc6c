import { HudError } from '../../core/errors.js';
import { isFocusable } from '../../core/input/focus-order.js';
import { forEachIn } from '../../core/tree/ancestry.js';
import type { Scene } from '../../core/tree/scene.js';
import type { ElementCore } from '../base/element-core.js';
import { loadingFor } from '../base/loads.js';

/** A modal scene takes focus even when it is empty, but keeps keys from every other scene. */
function letsKeysIn(scene: Scene, listening: Scene | undefined): boolean {
  if (scene.values.modal) return scene === listening;
  let canFocus = false;
  forEachIn(scene.root, (node) => (canFocus ||= isFocusable(node)));
  return canFocus;
}

/** Reports a global listener for keys on a stage that the page's focus can never be inside. */
export async function checkKeysArrive(
  core: ElementCore,
  keys: readonly string[],
  actions: readonly string[],
): Promise<void> {
  await loadingFor(core.element);
  const { stage, scene } = core.scope;
  if (!stage || stage.element.keyboard === 'window' || stage.element.hasAttribute('tabindex'))
    return;
  stage.update();
  const map = stage.input.devices.maps.mapOf(scene?.values.player ?? 0);
  const [key] = [...keys, ...actions.flatMap((action) => map.bindingsOf(action, 'keyboard'))];
  if (!key || stage.pipeline.scenes.all.some((other) => letsKeysIn(other, scene))) return;
  const cause = `the key ${key} can never arrive, since nothing in the stage can take focus`;
  core.report(new HudError('unreachable-key', `${cause}. Give the stage keyboard="window".`));
}
