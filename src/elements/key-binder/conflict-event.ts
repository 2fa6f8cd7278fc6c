/** The key or button that a player chose already stands for other actions. */
export class HudConflictEvent extends Event {
  constructor(
    readonly binding: string,
    /** The actions that have it. */
    readonly actions: readonly string[],
    readonly player: number,
  ) {
    super('hud-conflict', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hud-conflict': HudConflictEvent;
  }
}
