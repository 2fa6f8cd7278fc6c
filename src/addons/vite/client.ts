// The page's half of the plugin. It imports no element, since that could be a second copy of Hudlit.
import { FILE, type HotFile, PATCH } from '../../elements/markup-file/hot.js';
import { showProblems } from './notice.js';
import { keepStateOverReload, restoreKeptState } from './page-state.js';
import { patch } from './patch.js';

interface FullReload {
  path?: string;
  readonly triggeredBy?: string;
}

interface Hot {
  on(event: 'vite:beforeFullReload', listener: (reload: FullReload) => void): void;
  on(event: string, listener: (paths: string[]) => void): void;
}

/** Those of shadow roots too. */
function allElements(root: ParentNode = document): Element[] {
  return [...root.querySelectorAll('*')].flatMap((element) =>
    element.shadowRoot ? [element, ...allElements(element.shadowRoot)] : [element],
  );
}

function elementsNamed<Tag extends 'hud-stage' | 'hud-skin'>(
  tag: Tag,
): HTMLElementTagNameMap[Tag][] {
  const found = allElements().filter((element) => element.matches(`${tag}:defined`));
  return found as HTMLElementTagNameMap[Tag][];
}

function hasEditor(): boolean {
  return allElements().some(({ localName }) => localName === 'hud-editor');
}

function isAt(url: string | undefined, paths: readonly string[]): boolean {
  if (!url) return false;
  const { pathname } = new URL(url);
  const path = pathname
    .replace(/\/$/, '/index.html')
    .replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  return paths.includes(path) || paths.includes(`${path}.html`);
}

/** Makes a change, and gives the mistakes that elements report of it. */
async function mistakesOf(change: () => void): Promise<string[]> {
  const messages: string[] = [];
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('hud-error', ({ error }) => messages.push(error.message), options);
  try {
    change();
    await Promise.all(elementsNamed('hud-stage').map((stage) => stage.settled));
  } finally {
    listening.abort();
  }
  return messages;
}

function refuse(name: string, mistakes: readonly unknown[]): void {
  const title = `${name} was not reloaded`;
  const messages = mistakes.map((mistake) => (mistake as Error).message);
  console.error([title, ...messages].join('\n'));
  showProblems(name, title, messages);
}

/** As with a skin, a version that has mistakes never replaces one that has none. */
async function reloadMarkup(paths: readonly string[]): Promise<void> {
  const users = allElements()
    .flatMap((element) => (element as { [FILE]?: HotFile })[FILE] ?? [])
    .filter(({ url }) => isAt(url, paths));
  const [first] = users;
  if (!first) return;
  const name = paths[0]!;
  try {
    const file = await first.reread();
    const mistakes = first.check(file);
    const isNoWorse = !first.file || mistakes.length <= first.check(first.file).length;
    const isWhole = !first.file || mistakes.every(({ code }) => code !== 'invalid-html');
    if (!isNoWorse || !isWhole) {
      refuse(name, mistakes);
      return;
    }
    const reported = await mistakesOf(() => {
      for (const user of users) if (isAt(user.url, paths)) user.replace(file);
    });
    const messages = [...file.mistakes.map(({ message }) => message), ...reported];
    showProblems(name, `${name} was reloaded, with mistakes`, messages);
  } catch (thrown) {
    refuse(name, [thrown]);
  }
}

/** Any skin may extend the file. Each keeps its last good version by itself. */
async function reloadSkins(): Promise<void> {
  const messages = await mistakesOf(() => {
    for (const skin of elementsNamed('hud-skin')) skin.reload();
  });
  // An editor lists them itself.
  if (!hasEditor()) showProblems('skins', 'A skin has mistakes', messages);
}

/**
 * Vite reloads every page when a file changes that the game's code imports, as it may a skin. A
 * reload that names some other page is the only kind that Vite's client lets pass.
 */
function spareEditor(reload: FullReload, changedPaths: readonly string[]): void {
  const isSceneOrSkin = /\.(html?|jsonc?)$/i.test(reload.triggeredBy ?? '');
  if (isSceneOrSkin && !isAt(location.href, changedPaths) && hasEditor())
    reload.path = '/@hudlit/no-page.html';
}

export function connect(hot: Hot, changed: string): void {
  Object.assign(globalThis, { [PATCH]: patch });
  const stages = (): ReturnType<typeof elementsNamed<'hud-stage'>> => elementsNamed('hud-stage');
  restoreKeptState(stages);
  // One at a time, so that an older save never lands on a newer.
  let queue = Promise.resolve();
  let changedPaths: string[] = [];
  hot.on('vite:beforeFullReload', (reload) => spareEditor(reload, changedPaths));
  hot.on(changed, (paths) => {
    changedPaths = paths;
    if (isAt(location.href, paths)) keepStateOverReload(stages());
    else if (/\.html?$/i.test(paths[0]!)) queue = queue.then(() => reloadMarkup(paths));
    else queue = queue.then(reloadSkins);
  });
}
