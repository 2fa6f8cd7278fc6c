// Runs in the editor's page, whose base URL is the game's page.
import type { EditorOptions } from './editor-route.js';

/** The game's stage as it is written. It is parsed apart from this page, so none of it runs. */
async function readStage(): Promise<Element | null> {
  const response = await fetch(document.baseURI, { headers: { accept: 'text/html' } });
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  return page.querySelector('hud-stage');
}

/** Opens an editor whose preview has round it what the game's stage has round its scenes. */
export async function startEditor(options: EditorOptions): Promise<void> {
  const stage = await readStage().catch(() => null);
  const srcOf = (selector: string): string | undefined =>
    stage?.querySelector(`:scope > ${selector}`)?.getAttribute('src') ?? undefined;

  const editor = document.createElement('hud-editor');
  editor.src = options.scene ?? srcOf('hud-scene[src]:not([hidden])') ?? srcOf('hud-scene[src]');
  editor.skin = options.skin ?? srcOf('hud-skin:is([src$=".json"], [src$=".jsonc"])');
  editor.sampleData = options.sampleData;
  editor.resolution = stage?.getAttribute('resolution') ?? undefined;
  editor.fit = stage?.getAttribute('fit') ?? undefined;

  const template = document.createElement('template');
  const shared = 'hud-store, hud-skin, hud-strings, hud-input-map, template';
  template.content.append(...(stage?.querySelectorAll(`:scope > :is(${shared})`) ?? []));
  editor.append(template);

  const main = document.createElement('main');
  const heading = Object.assign(document.createElement('h1'), { textContent: document.title });
  // It is for screen readers.
  Object.assign(heading.style, { position: 'fixed', clipPath: 'inset(50%)' });
  main.append(heading, editor);
  document.body.style.margin = '0';
  document.body.append(main);
}
