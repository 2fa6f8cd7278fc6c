import { HudError } from '../../core/errors.js';
import { transformPoint, untransformPoint } from '../../core/geometry/matrix.js';
import type { Point } from '../../core/geometry/rect.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import type { SeenPress } from '../../core/input/pointer-router.js';
import type { ActionInput, InputProcessor } from '../../core/input/processor.js';
import { Part } from '../../core/parts/part.js';
import { chainInLayer } from '../../core/tree/ancestry.js';
import type { WidgetNode } from '../../core/tree/node.js';
import { CORE } from '../base/declarations.js';
import { sourceOf, widgetOf } from '../base/find-widget.js';
import type { HudWidget } from '../base/hud-widget.js';
import { coreOf, elementOf } from '../base/widget-core.js';
import type { HudActionEvent } from '../events.js';
import { Invokers } from '../popup/invokers.js';
import { LONG_PRESS_MS, watchLongPresses } from '../popup/long-press.js';
import { perStage, type StageServices } from '../scope/stage-services.js';
import { HudMenu } from './define.js';

const RIGHT_BUTTON = 2;

function hasTooltip(node: WidgetNode): boolean {
  const { tooltip, tooltipTemplate } = widgetOf(node);
  return !!(tooltip ?? tooltipTemplate);
}

/** Opens a widget's menu, at a point of the stage if one is given. Returns whether it opened. */
function openMenu(node: WidgetNode | undefined, player: number, at?: Point): boolean {
  if (!node?.scene) return false;
  const core = coreOf(node);
  const invoker = widgetOf(node);
  const id = invoker.contextMenu;
  const menu = id ? core.findElement(id, 'context-menu') : undefined;
  if (!(menu instanceof HudMenu)) {
    const message = `context-menu names "${id}", which is not a menu. Name a <hud-menu>.`;
    if (menu) core.report(new HudError('invalid-value', message));
    return false;
  }
  const pixel = at && transformPoint(node.scene.pipeline.rootPose.matrix, at);
  menu.showFor(invoker, { player, point: pixel && untransformPoint(node.pose.matrix, pixel) });
  return menu.open;
}

function listen(stage: StageServices, invokers: Invokers, signal: AbortSignal): void {
  const { pointers, focusing, devices } = stage.input;
  const onPress = ({ button, under, player, sample }: SeenPress): boolean =>
    button === RIGHT_BUTTON && openMenu(invokers.around(under.solid), player, sample.stage);
  pointers.watchers.add(onPress);
  signal.addEventListener('abort', () => pointers.watchers.delete(onPress));

  watchLongPresses(stage, signal, (node, { pointerId, player, stage: point }) => {
    const invoker = invokers.around(node);
    if (!invoker) return undefined;
    return {
      // A tooltip has the first turn.
      durationMs: LONG_PRESS_MS * (chainInLayer(node).some(hasTooltip) ? 2 : 1),
      held() {
        if (openMenu(invoker, player, point)) pointers.cancel(pointerId);
      },
    };
  });

  // A list's rows are not on the focus chain, so their own processors are never asked.
  const onAction = (event: HudActionEvent): void => {
    const { action, phase, player, handledBy, defaultPrevented } = event;
    if (action !== 'context' || phase !== 'press' || handledBy || defaultPrevented) return;
    if (openMenu(invokers.forFocus(focusing.director.focusOf(player)), player))
      event.preventDefault();
  };
  stage.element.addEventListener('hud-action', onAction, { signal });

  // Shift+F10 and screen readers ask in this way. The event of a right click never gets here.
  const onRequest = (event: Event): void => {
    if (event.defaultPrevented) return;
    const player = devices.held.playerOf(KEYBOARD);
    if (openMenu(invokers.forFocus(sourceOf(event)), player)) event.preventDefault();
  };
  stage.element.addEventListener('contextmenu', onRequest, { signal });
}

const invokersOf = perStage((stage) => {
  const invokers: Invokers = new Invokers((signal) => listen(stage, invokers, signal));
  return invokers;
});

/** Opens the menu that its widget's `context-menu` names: on a right click, a long press or `context`. */
export class ContextMenuPart extends Part<HudWidget> implements InputProcessor {
  readonly actions = ['context'];
  readonly isSolid = true;
  #invokers: Invokers | undefined;

  override begin(): void {
    const { scope, node } = this.owner![CORE];
    this.#invokers = invokersOf(scope.stage!);
    this.#invokers.add(node);
    this.owner!.addInputProcessor(this);
  }

  override end(): void {
    const { node } = this.owner![CORE];
    this.#invokers?.delete(node);
    this.owner!.removeInputProcessor(this);
    for (const popup of node.scene?.pipeline.popups ?? []) {
      const menu = elementOf(popup);
      if (popup.lift?.invoker === node && menu instanceof HudMenu) menu.popup.closeSoon();
    }
  }

  onAction({ phase, player }: ActionInput): boolean {
    if (phase !== 'press') return false;
    const focused = this.owner![CORE].scope.stage?.input.focusing.director.focusOf(player);
    return openMenu(this.#invokers?.forFocus(focused) ?? this.owner![CORE].node, player);
  }
}
