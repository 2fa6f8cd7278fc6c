import type { ActionInput, InputProcessor } from '../../core/input/processor.js';
import type { WidgetNode } from '../../core/tree/node.js';
import type { WidgetCore } from '../base/widget-core.js';
import { fireClick } from '../events.js';

const ACTIONS = ['accept'];

/** Whether a touch area among its children says where a widget can be pressed, in place of its box. */
export function hasTouchArea({ children }: WidgetNode): boolean {
  return children.some(({ client }) => client.styleNames[0] === 'touch-area');
}

/** Clicks a widget on `accept`. Pointers need nothing of it: a release inside already clicks. */
export class ButtonInput implements InputProcessor {
  constructor(private readonly core: WidgetCore) {}

  get actions(): readonly string[] {
    return ACTIONS;
  }

  /** It clicks on the press, as game menus do, and looks pressed until the release. */
  onAction({ phase, player }: ActionInput): boolean {
    if (phase !== 'repeat') this.core.node.setState('pressed', phase === 'press');
    if (phase === 'press') fireClick(this.core.element, player);
    return true;
  }

  /** Having this makes a press on any picture inside the widget a press on the widget. */
  onPointer(): void {
    return;
  }
}
