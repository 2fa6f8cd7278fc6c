import type { WidgetNode } from '../../core/tree/node.js';
import { elementOf } from '../base/widget-core.js';
import { spokenText } from '../popup/spoken-text.js';
import type { HudDragEvent } from './drag-event.js';
import type { Drag } from './drag.js';

function nameOf(node: WidgetNode): string {
  return elementOf(node).ariaLabel ?? spokenText([node]);
}

/** A place where screen readers are told of drags. It must be in the page before it has anything to say. */
export class LiveRegion {
  readonly element = Object.assign(document.createElement('div'), { ariaLive: 'polite' });
  readonly #lines = new Map<number, Element>();

  constructor() {
    const unseen = { width: '1px', height: '1px', overflow: 'hidden', clipPath: 'inset(50%)' };
    Object.assign(this.element.style, unseen, { position: 'absolute', top: 0, left: 0 });
  }

  /** Each player has a line, so that one's does not silence another's. A new element is always news. */
  say(text: string, player: number): void {
    if (text === '') return;
    const line = Object.assign(document.createElement('div'), { textContent: text });
    this.#lines.get(player)?.remove();
    this.#lines.set(player, line);
    this.element.append(line);
  }
}

/** Puts one drag's events into words. */
export class Narrator {
  readonly #name: string;
  /** What was last said of a target, which is not said again for each move across it. */
  #last: { readonly target: unknown; readonly index: unknown; readonly text: string } | undefined;
  #targetName = '';
  #dropText: string | undefined;

  constructor(
    source: WidgetNode,
    private readonly advice: string,
    private readonly say: (text: string) => void,
  ) {
    this.#name = nameOf(source) || 'item';
  }

  /** The drag is over no target, so coming back to the last one is news. */
  leave(): void {
    this.#last = undefined;
  }

  tell(drag: Drag, event: HudDragEvent): void {
    const { type, announcement, defaultPrevented, dropTarget, targetIndex } = event;
    const name = this.#name;
    if (type === 'hud-dragstart') {
      this.say(announcement ?? (defaultPrevented ? '' : `Picked up ${name}.${this.advice}`));
    } else if (type === 'hud-dragover') {
      this.#targetName = nameOf(drag.target!) || 'this place';
      const verdict = defaultPrevented ? 'Cannot' : 'Can';
      const text = announcement ?? `${verdict} drop ${name} on ${this.#targetName}.`;
      const last = this.#last;
      if (last?.text !== text || last.target !== dropTarget || last.index !== targetIndex)
        this.say(text);
      this.#last = { target: dropTarget, index: targetIndex, text };
    } else if (type === 'hud-drop') {
      this.#dropText = announcement ?? `Dropped ${name} on ${this.#targetName}.`;
    } else {
      this.say(announcement ?? this.#dropText ?? `Put ${name} back.`);
    }
  }
}
