// Browsers, workers and Node all have these, but TypeScript declares them only with the DOM. Core's
// own project reads this file; the root project leaves it out.

interface AbortSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
}

declare const AbortSignal: { abort(): AbortSignal };

declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}
