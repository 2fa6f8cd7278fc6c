import { type KeyboardLayout, readKeyboardLayout } from '../../browser/input/keyboard-layout.js';
import { HudError } from '../../core/errors.js';
import type { DeviceUse } from '../../core/input/device-use.js';
import { keyGlyph, NO_GLYPH, padGlyph } from '../../core/input/glyphs.js';
import { DEVICE_KINDS, kindOf } from '../../core/input/input-map.js';
import type { MapLayers } from '../../core/input/map-layers.js';
import type { Family } from '../../core/input/pads.js';
import { suggest } from '../../core/support/suggest.js';
import type { Prompt } from '../../core/text/host.js';
import { forEachIn } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { Pipeline, Task } from '../../core/tree/pipeline.js';
import { trackCheck } from '../base/loads.js';

export function unknownAction(action: string, known: Iterable<string>): HudError {
  const hint = suggest(action, known) || ` Use one of ${[...known].join(', ')}.`;
  return new HudError('unknown-action', `there is no action "${action}".${hint}`);
}

/** Says how bindings are shown, and restyles the widgets that asked whenever that changes. */
export class Prompts implements Task {
  /** Held weakly, so that a widget need not say when it has gone. */
  #askers: WeakSet<WidgetNode> | undefined;
  #layout: KeyboardLayout | undefined;
  #hasAskedForLayout = false;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly maps: MapLayers,
    private readonly use: DeviceUse,
  ) {}

  listen(signal: AbortSignal): void {
    // No browser has an event for a change of layout, which is often made in another window.
    const onFocus = (): void => {
      this.#hasAskedForLayout = false;
      this.refresh();
    };
    window.addEventListener('focus', onFocus, { signal });
  }

  refresh(): void {
    if (this.#askers) this.pipeline.schedule(this);
  }

  run(): void {
    const askers = this.#askers;
    for (const { root } of this.pipeline.scenes.all) {
      forEachIn(root, (node) => askers?.has(node) && node.invalidate('style'));
    }
  }

  /** An action's first binding on the device last used in a widget's scene, or else on any. */
  find(action: string, node: WidgetNode): Prompt {
    const player = node.scene?.values.player;
    const map = this.maps.mapOf(player ?? 0);
    const isPad = (this.use.familyOf(player) ?? 'keyboard') !== 'keyboard';
    const kinds = isPad ? DEVICE_KINDS.toReversed() : DEVICE_KINDS;
    const prompt = this.show(kinds.flatMap((kind) => map.bindingsOf(action, kind))[0], node);
    const { actions } = this.maps;
    if (!actions.includes(action)) throw unknownAction(action, actions);
    return prompt;
  }

  /** A pad's binding is shown as on `pad`, or else as on the pad last used in the widget's scene. */
  show(binding: string | undefined, node: WidgetNode, pad = 'gamepad'): Prompt {
    (this.#askers ??= new WeakSet()).add(node);
    if (binding === undefined) return { ...NO_GLYPH, sprite: undefined };
    const isKey = kindOf(binding) === 'keyboard';
    const family: Family = isKey
      ? 'keyboard'
      : (this.use.familyOf(node.scene?.values.player, pad) ?? 'xbox');
    if (isKey && !this.#hasAskedForLayout) trackCheck(this.#readLayout());
    const glyph =
      family === 'keyboard'
        ? keyGlyph(binding, this.#layout?.get(binding))
        : padGlyph(binding, family);
    return { ...glyph, sprite: node.client.skin.promptSprite(family, binding) };
  }

  async #readLayout(): Promise<void> {
    this.#hasAskedForLayout = true;
    this.#layout = await readKeyboardLayout();
    if (this.#layout) this.refresh();
  }
}
