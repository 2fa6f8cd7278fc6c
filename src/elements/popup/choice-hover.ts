import { Countdown } from '../../core/animation/countdown.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import { pointerPlayer } from '../../core/input/hit-test.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { choiceOf } from './choice.js';
import type { Choosing } from './choosing.js';

/** A submenu opens, and closes, only once the mouse has stayed so long. It may cut a corner to it. */
const SUBMENU_DELAY_MS = 200;

/**
 * Has a list's focus follow the mouse. It goes by real moves alone, so a list that opens or scrolls
 * under a mouse at rest keeps the focus that the keys gave it.
 */
export function followMouse(list: Choosing, signal: AbortSignal): void {
  const { stage, node, options } = list;
  const delay = new Countdown(stage.pipeline.animator);
  let hovered: WidgetNode | undefined;

  const openSubmenu = (choice: WidgetNode): void => {
    if (list.focused === choice) choiceOf(choice).openSubmenu?.(false);
  };
  const onMove = ({ pointerType }: PointerEvent): void => {
    const player = pointerPlayer(node, stage.input.devices.held.playerOf(KEYBOARD));
    if (pointerType === 'touch' || player !== options.player) return;
    const choice = list.choices.find(({ states }) => states.includes('hover'));
    if (choice === hovered && (delay.isRunning || choice === list.focused)) return;
    hovered = choice;
    delay.stop();
    if (!choice || list.child?.options.anchor.node === choice) return;
    if (list.child) {
      delay.start(SUBMENU_DELAY_MS, () => {
        list.focus(choice, true);
        openSubmenu(choice);
      });
      return;
    }
    list.focus(choice, true);
    if (choiceOf(choice).hasSubmenu) delay.start(SUBMENU_DELAY_MS, () => openSubmenu(choice));
  };

  // The stage's own listener is older, so it has already set the states.
  window.addEventListener('pointermove', onMove, { capture: true, signal });
  signal.addEventListener('abort', () => delay.stop());
}
