interface ByPlayer {
  readonly player: number;
}

/** The events that keep their native names, with what Hudlit adds to them. */
export interface NativeEvents {
  click: PointerEvent & ByPlayer;
  input: Event & ByPlayer;
  change: Event & ByPlayer;
  command: Event &
    ByPlayer & {
      readonly command: string;
      readonly value: unknown;
      readonly source: Element;
      waitUntil(promise: Promise<unknown>): void;
    };
}

type NativeListening = <Name extends keyof NativeEvents>(
  type: Name,
  listener: (event: NativeEvents[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/** The DOM's own map already has those names, so only the tags' methods can give their types. */
export type Listening<Method extends keyof EventTarget> = NativeListening & HTMLElement[Method];
