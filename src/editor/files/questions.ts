import { html } from 'lit';
import type { Dialogs } from '../shell/dialogs.js';
import type { FileKind } from './home.js';

export function askAboutConflict(
  dialogs: Dialogs,
  name: string,
  isGone: boolean,
): Promise<string | undefined> {
  const body = isGone
    ? html`<p>It was moved or deleted after you opened it.</p>`
    : html`<p>Something else saved it after you opened it.</p>
        <p class="aside">
          Nothing is lost: the version that you do not choose stays under File > Open.
        </p>`;
  const choices = {
    ...(!isGone && { disk: 'Use the one on disk' }),
    mine: 'Keep mine',
    copy: 'Save mine as a copy…',
  };
  return dialogs.ask({ title: `${name} has changed on disk`, body, choices });
}

export function askAboutFailure(
  dialogs: Dialogs,
  name: string,
  reason: string,
): Promise<string | undefined> {
  const body = html`<p>${reason}</p>
    <p class="aside">Your work is still here.</p>`;
  const choices = { download: 'Download a copy' };
  return dialogs.ask({ title: `${name} was not saved`, body, choices });
}

/** `problem` is what was wrong with the last answer. */
export async function askForPath(
  dialogs: Dialogs,
  kind: FileKind,
  suggestion: string,
  problem: string,
): Promise<string | undefined> {
  let path = suggestion;
  const selectName = ({ target }: Event): void =>
    (target as HTMLInputElement).setSelectionRange(
      path.lastIndexOf('/') + 1,
      path.search(/(\.\w+)?$/),
    );
  const body = html`
    <label>
      Path in the project
      <input
        autofocus
        required
        spellcheck="false"
        aria-invalid=${!!problem}
        .value=${suggestion}
        @focus=${{ handleEvent: selectName, once: true }}
        @input=${({ target }: Event) => (path = (target as HTMLInputElement).value)}
      />
    </label>
    <p class="danger" role="alert" ?hidden=${!problem}>${problem}</p>
  `;
  const choices = { save: 'Save' };
  if (!(await dialogs.ask({ title: `Save the ${kind} as`, body, choices }))) return undefined;
  const [ending, usual] = kind === 'scene' ? [/\.html?$/i, '.html'] : [/\.jsonc?$/i, '.json'];
  path = path.trim().replaceAll('\\', '/').replace(/^\.\//, '');
  return ending.test(path) ? path : path + usual;
}
