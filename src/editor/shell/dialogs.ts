import { css, html, render, type TemplateResult } from 'lit';

export interface Question {
  readonly title: string;
  readonly body: TemplateResult;
  /** The labels of its buttons, by what each answers. The last is the usual one. */
  readonly choices?: Readonly<Record<string, string>>;
  /** None of the choices is the usual one. */
  readonly isQuiet?: boolean;
}

export const dialogStyles = css`
  dialog {
    width: 500px;
    max-height: 86vh;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
    box-shadow: 0 16px 48px #000a;
    color: inherit;
  }
  dialog:has(.shortcuts) {
    width: 940px;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog h2 {
    margin-bottom: 12px;
    color: inherit;
    font-size: 14px;
    letter-spacing: 0;
    overflow-wrap: anywhere;
    text-transform: none;
  }
  dialog p {
    margin: 8px 0;
  }
  dialog .aside {
    color: var(--muted);
  }
  dialog .danger {
    color: var(--danger);
  }
  dialog label {
    display: grid;
    gap: 6px;
  }
  dialog :is(input, button) {
    height: 28px;
  }
  dialog .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: end;
    margin-top: 16px;
  }
  dialog .choices button {
    padding: 0 12px;
    outline-offset: 1px;
  }
  .shortcuts {
    max-height: calc(86vh - 120px);
    outline-offset: 4px;
    overflow-y: auto;
  }
  .shortcuts > div {
    columns: 260px;
    column-gap: 28px;
  }
  .shortcuts h3 {
    break-after: avoid;
  }
  .shortcuts dl {
    margin: 6px 0 16px;
  }
  .shortcuts dl > div {
    display: flex;
    gap: 12px;
    justify-content: space-between;
    padding: 3px 0;
    break-inside: avoid;
  }
  .shortcuts dd {
    margin: 0;
    text-align: end;
  }
  kbd {
    margin-left: 4px;
    padding: 1px 5px;
    border-radius: 3px;
    background: var(--raised);
    font: inherit;
    white-space: nowrap;
  }
`;

/** Asks the user questions in modal dialogs, one at a time. */
export class Dialogs {
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly container: () => ParentNode) {}

  /** Gives the choice, or nothing if the user cancels. */
  ask(question: Question): Promise<string | undefined> {
    const answer = this.#last.then(() => this.#show(question));
    this.#last = answer;
    return answer;
  }

  #show({ title, body, choices = {}, isQuiet }: Question): Promise<string | undefined> {
    const dialog = document.createElement('dialog');
    const buttons = Object.entries(choices).map(([value, label], index, all) => {
      const isUsual = index === all.length - 1 && !isQuiet;
      return html`<button value=${value} class=${isUsual ? 'primary' : ''}>${label}</button>`;
    });
    const content = html`
      <form method="dialog">
        <h2>${title}</h2>
        ${body}
        <div class="choices">
          <button type="button" ?autofocus=${buttons.length === 0} @click=${() => dialog.close()}>
            ${buttons.length > 0 ? 'Cancel' : 'Close'}
          </button>
          ${buttons}
        </div>
      </form>
    `;
    render(content, dialog);
    dialog.ariaLabel = title;
    // The window's shortcuts wait until it has closed.
    dialog.addEventListener('keydown', (event) => event.stopPropagation());
    this.container().append(dialog);
    return new Promise((resolve) => {
      const end = (): void => {
        dialog.remove();
        resolve(dialog.returnValue || undefined);
      };
      dialog.addEventListener('close', end);
      if (dialog.isConnected) dialog.showModal();
      else end();
    });
  }
}
