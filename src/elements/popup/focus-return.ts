import type { ChainLink } from '../../core/input/focus-chains.js';
import { canFocus, recoverFocus } from '../../core/input/focus-order.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import { chainOf, closest, contains } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { InputServices } from '../scope/stage-services.js';

/** Where a player's focus goes when a popup that took it closes. Make it before the popup opens. */
export class FocusReturn {
  readonly #chain: readonly ChainLink[];

  constructor(
    private readonly input: InputServices,
    invoker: WidgetNode,
    private readonly player: number,
  ) {
    const before = input.focusing.director.focusOf(player);
    const home = contains(invoker, before)
      ? before
      : (closest(invoker, (node) => canFocus(node, player)) ?? before);
    this.#chain = chainOf(home).map((node) => ({ node, siblings: node.parent?.children ?? [] }));
  }

  restore(): void {
    const { player } = this;
    const { director, page } = this.input.focusing;
    const home = this.#chain[0]?.node;
    if (!home) {
      director.blur(player);
      const isKeyboards = player === this.input.devices.held.playerOf(KEYBOARD);
      if (isKeyboards && !director.activeScene(player)?.values.modal) page.release();
      return;
    }
    const target = recoverFocus(this.#chain, player);
    // As by a pointer, which does not scroll: the popup may have closed because its view did.
    const hasReturned = director.focus(target, player, target === home ? 'pointer' : 'recovery');
    // A scene that has been covered or closed is to remember the invoker, and not the popup.
    if (!hasReturned) home.scene?.focus.set(player, home);
  }
}
