const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

function partsOf(shortcut: string, isMac: boolean): string[] {
  const mod = isMac ? 'Meta' : 'Control';
  return shortcut.split(/\+(?!$)/).map((part) => (part === 'Mod' ? mod : part));
}

export function isMac(): boolean {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

/** A command's shortcut as this keyboard has it. */
export function shortcutText(shortcut: string): string {
  const names: Record<string, string> = { ...KEY_NAMES, Meta: 'Cmd', Control: 'Ctrl' };
  return partsOf(shortcut, isMac())
    .map((part) => names[part] ?? part)
    .join('+');
}

/** The same, for `aria-keyshortcuts`. */
export function ariaShortcut(shortcut: string): string {
  const names: Record<string, string> = { ' ': 'Space', '+': 'Plus' };
  return partsOf(shortcut, isMac())
    .map((part) => names[part] ?? part)
    .join('+');
}
