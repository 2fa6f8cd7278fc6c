/** The user sorted a list by one of its columns. */
export class HudSortEvent extends Event {
  constructor(
    /** The list's new `sort`. */
    readonly sort: string,
    readonly player: number,
  ) {
    super('hud-sort', { bubbles: true, composed: true });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'hud-sort': HudSortEvent;
  }
}
