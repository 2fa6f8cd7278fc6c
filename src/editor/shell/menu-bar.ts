import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Command } from '../session/commands.js';
import { EditorPanel } from './editor-panel.js';
import { focusedElement, indexAfterKey } from './focus.js';
import { groupsOf, MENU_NAMES, type MenuName } from './menus.js';
import { ariaShortcut, shortcutText } from './shortcuts.js';
import { controls } from './theme.js';

const styles = css`
  [role='menubar'] {
    display: flex;
  }
  [role='none'] {
    position: relative;
  }
  button {
    border: 0;
    background: none;
  }
  [aria-expanded='true'] {
    background: var(--line);
  }
  [role='menu'] {
    position: absolute;
    top: calc(100% + 4px);
    left: 0;
    z-index: 20;
    min-width: 230px;
    max-height: calc(100vh - 56px);
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--raised);
    box-shadow: 0 8px 24px #0008;
  }
  [role='menu'] button:enabled {
    display: flex;
    gap: 32px;
    justify-content: space-between;
    width: 100%;
    outline: none;
    background: none;
  }
  [role='menu'] button:enabled:focus {
    background: var(--chosen);
  }
  [role='menu'] [aria-disabled='true'] > * {
    opacity: 0.45;
  }
  kbd {
    color: var(--muted);
    font: inherit;
  }
  :focus kbd {
    color: inherit;
  }
  hr {
    margin: 4px -4px;
    border: 0;
    border-top: 1px solid var(--line);
  }
`;

/**
 * Every command of the session, in menus.
 *
 * @internal
 */
export class EditorMenuBar extends EditorPanel {
  static override styles = [controls, styles];

  protected readonly topics = [];
  @state() private current = 0;
  @state() private isOpen = false;
  /** Where the user was working, which is where a command should find focus. */
  #cameFrom: HTMLElement | undefined;

  override focus(): void {
    this.#rememberFocus();
    void this.#goTo(0, false);
  }

  protected override render(): TemplateResult {
    return html`
      <div role="menubar" aria-label="Menus" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
        ${MENU_NAMES.map((name, index) => this.#menu(name, index))}
      </div>
    `;
  }

  #menu(name: MenuName, index: number): TemplateResult {
    const isOpen = this.isOpen && index === this.current;
    const groups = isOpen ? groupsOf(this.session.commands, name) : [];
    const items = groups.map((group, at) => [
      at > 0 ? html`<hr />` : nothing,
      group.map((command) => this.#item(command)),
    ]);
    return html`
      <div role="none">
        <button
          role="menuitem"
          aria-haspopup="menu"
          aria-expanded=${isOpen}
          tabindex=${index === this.current && !this.isOpen ? 0 : -1}
          @pointerdown=${() => this.#rememberFocus()}
          @pointerenter=${() => this.isOpen && !isOpen && this.#goTo(index, true)}
          @click=${() => (isOpen ? this.#leave() : this.#goTo(index, true))}
        >
          ${name}
        </button>
        ${isOpen ? html`<div role="menu" tabindex="-1" aria-label=${name}>${items}</div>` : nothing}
      </div>
    `;
  }

  #item({ id, label, keys: [key] = [] }: Command): TemplateResult {
    const { commands } = this.session;
    const isEnabled = commands.isEnabled(id);
    const run = (): void => {
      if (!isEnabled) return;
      this.#leave();
      // What these do shows only in that panel.
      if (id.startsWith('style.')) commands.run('window.styles');
      commands.run(id);
    };
    return html`
      <button
        role="menuitem"
        tabindex="-1"
        aria-disabled=${!isEnabled}
        aria-keyshortcuts=${key ? ariaShortcut(key) : nothing}
        @pointermove=${({ currentTarget }: Event) => (currentTarget as HTMLElement).focus()}
        @click=${run}
      >
        <span>${label}</span><kbd aria-hidden="true">${key && shortcutText(key)}</kbd>
      </button>
    `;
  }

  #all(selector: string): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }

  #rememberFocus(): void {
    if (!this.matches(':focus-within')) this.#cameFrom = focusedElement();
  }

  async #goTo(index: number, isOpen: boolean): Promise<void> {
    // Focus leaves the old menu before that goes, so that it is never outside the bar.
    this.#all('[aria-haspopup]')[index]?.focus();
    this.current = index;
    this.isOpen = isOpen;
    await this.updateComplete;
    this.#all('[role=menu] button')[0]?.focus();
  }

  #leave(): void {
    void this.#goTo(this.current, false);
    this.#cameFrom?.focus();
  }

  readonly #onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget instanceof Node && this.renderRoot.contains(relatedTarget)) return;
    this.isOpen = false;
    this.#cameFrom = undefined;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(key)) return;
    // No shortcut of a panel may act on a key that is meant for the menus.
    event.stopPropagation();
    if (key === 'Enter' || key === ' ') return;
    event.preventDefault();
    const items = this.#all('[role=menu] button');
    const at = items.findIndex((item) => item.matches(':focus'));
    const item = indexAfterKey(key, at, items.length, 'column');
    const menu = indexAfterKey(key, this.current, MENU_NAMES.length, 'row');
    if (item !== undefined) items[item]!.focus();
    else if (menu !== undefined) void this.#goTo(menu, this.isOpen);
    else if (key === 'ArrowDown') void this.#goTo(this.current, true);
    else if (key === 'Escape') this.#leave();
    else if (key.length === 1) {
      const following = [...items.slice(at + 1), ...items];
      following.find((each) => each.innerText.toLowerCase().startsWith(key.toLowerCase()))?.focus();
    }
  };
}
