/** Something that the user can ask for, by a button, a menu or a shortcut. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** Such as `Mod+Shift+Z`, where `Mod` is Ctrl, or Command on a Mac. The key is `KeyboardEvent.key`. */
  readonly keys?: readonly string[];
  /** Whether its keys work in a text field too, which otherwise keeps them. */
  readonly worksInFields?: boolean;
  /** Its keys are only listed: the browser answers them with an event of its own, as for Paste. */
  readonly leavesKeys?: boolean;
  isEnabled?(): boolean;
  run(): unknown;
}

function matches(shortcut: string, event: KeyboardEvent): boolean {
  const parts = shortcut.split(/\+(?!$)/);
  const key = parts.pop()!.toLowerCase();
  // On a layout without Latin letters, or with a Mac's Option, the key's place stands in for it.
  const letter = /^[ -~]/.test(event.key) ? undefined : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  // A sign may need Shift on one layout and not on another.
  const isSign = /^[^a-z\d ]$/.test(key);
  return (
    (letter ?? event.key).toLowerCase() === key &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (isSign || parts.includes('Shift') === event.shiftKey)
  );
}

function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  // A list of choices has no undo or clipboard of its own.
  if (target instanceof HTMLSelectElement) return !event.ctrlKey && !event.metaKey;
  const typed = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])';
  return target instanceof Element && target.matches(typed);
}

export class Commands {
  readonly #byId = new Map<string, Command>();

  get all(): Command[] {
    return [...this.#byId.values()];
  }

  /** A command replaces an earlier one of the same id. */
  add(...commands: Command[]): void {
    for (const command of commands) this.#byId.set(command.id, command);
  }

  get(id: string): Command | undefined {
    return this.#byId.get(id);
  }

  isEnabled(id: string): boolean {
    const command = this.#byId.get(id);
    return !!command && (command.isEnabled?.() ?? true);
  }

  run(id: string): void {
    if (this.isEnabled(id)) this.#byId.get(id)!.run();
  }

  /** Runs the command of a key that no panel has taken. */
  handleKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing) return;
    const command = this.all.find(
      ({ id, keys, worksInFields }) =>
        keys?.some((shortcut) => matches(shortcut, event)) &&
        (worksInFields === true || !isTyping(event)) &&
        this.isEnabled(id),
    );
    if (!command || command.leavesKeys) return;
    event.preventDefault();
    command.run();
  }
}
