import type { Commands } from '../session/commands.js';

/** Of the editors in a page, the one that was last added or used. */
let lastUsed: WeakRef<Element> | undefined;

/** Focus falls to the body when its element goes, as a deleted row does. Shortcuts work there too. */
export function listenForShortcuts(
  editor: HTMLElement,
  commands: Commands,
  signal: AbortSignal,
): void {
  const use = (): void => {
    lastUsed = new WeakRef(editor);
  };
  const onStrayKey = (event: KeyboardEvent): void => {
    if (event.target === document.body && lastUsed?.deref() === editor) commands.handleKey(event);
  };
  use();
  editor.addEventListener('focusin', use, { signal });
  editor.addEventListener('keydown', (event) => commands.handleKey(event), { signal });
  addEventListener('keydown', onStrayKey, { signal });
}
