// Playwright runs each of these in an example's page, so none may use anything else of this file.

/** Shows what is hidden, lets entrances end, and lists what is amiss. */
export async function inspect() {
  const editor = document.querySelector('hud-editor');
  await editor?.updateComplete;
  const stagesIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      if (element.localName === 'hud-stage') return element;
      return element.shadowRoot ? stagesIn(element.shadowRoot) : [];
    });
  const [stage] = stagesIn(document);
  if (!stage?.settled) return ['There is no running stage.'];

  await stage.settled;
  stage.clock = 'manual';
  const scenes = [...stage.querySelectorAll('hud-scene')];
  if (scenes.every((scene) => scene.current('hidden'))) {
    scenes[0].removeAttribute('bind-hidden');
    void scenes[0].show({ name: 'Slot 1' });
  }
  stage.tick(0);
  stage.tick(1000);
  await stage.settled;

  const { data } = await stage.snapshot();
  const wanted = stage.getAttribute('renderer') ?? 'canvas';
  const corners = [...document.querySelectorAll('hud-scene:not([hidden]) > *')]
    .filter((widget) => widget.bounds?.width > 0 && widget.z >= 0 && !widget.current('hidden'))
    .filter(({ localName }) => localName !== 'hud-backdrop')
    .map(({ bounds }) => `${bounds.x},${bounds.y}`);
  const rules = [...document.styleSheets].flatMap(({ ownerNode }) => [
    ...ownerNode.textContent.matchAll(/([\w-]+):\s([^;{}]+);/g),
  ]);
  return [
    ...(data.some((channel) => channel > 0) ? [] : ['Nothing is drawn.']),
    ...(new Set(corners).size === corners.length ? [] : ['Two widgets lie on one spot.']),
    ...(stage.activeRenderer === wanted ? [] : [`The renderer is not ${wanted}.`]),
    ...[...document.querySelectorAll(':not(:defined)')].map(
      (tag) => `<${tag.localName}> is not defined.`,
    ),
    ...rules
      .filter(([, name, value]) => !CSS.supports(name, value))
      .map(([rule]) => `Not CSS: ${rule}`),
  ];
}

/** As on a slow line: the parser gets a tag at a time, and a frame runs after each. */
export async function parseSlowly({ scripts, markup }) {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  document.open();
  document.write('<!doctype html><html lang="en">');
  document.write(...scripts.map((url) => `<script src="${url}"></script>`), '<body>');
  while (!document.body) await nextTask();
  for (const piece of markup.split(/(?<=>)/)) {
    document.write(piece);
    document.querySelector('hud-stage')?.tick(16);
    await nextTask();
  }
  document.close();
  await document.querySelector('hud-stage').settled;
}

/** A command's target is looked for only when it runs, so this runs them. */
export async function pressEverything(scripts) {
  const stage = document.querySelector('hud-stage');
  if (!stage) return;
  stage.addEventListener('submit', (event) => event.preventDefault());
  for (const button of stage.querySelectorAll('hud-button')) button.click();
  stage.tick(1000);
  await stage.settled;
  // One may have been waiting for the player. What it throws, the page has reported.
  await Promise.allSettled(scripts.map((url) => import(url)));
}
