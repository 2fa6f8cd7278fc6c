import type { Scene } from '../../core/tree/scene.js';
import { loadingFor, trackCheck } from '../base/loads.js';
import type { WidgetCore } from '../base/widget-core.js';
import { BackStack, elementOfScene } from '../scene/back-stack.js';
import type { StageServices } from '../scope/stage-services.js';
import { readState, type SavedState, VERSION } from './format.js';
import { keyWidgets, matchKeys } from './keys.js';
import { checkWidget, restoreWidget, saveWidget } from './widget-state.js';

type Widgets = ReadonlyMap<string, WidgetCore>;

/** The state that each stage was given last. An earlier one stops waiting for its files. */
const latest = new WeakMap<StageServices, SavedState>();

function scenesAmong(widgets: Widgets): Map<string, Scene> {
  const scenes = new Map<string, Scene>();
  for (const [key, { scope, node }] of widgets) {
    if (scope.scene?.root === node) scenes.set(key, scope.scene);
  }
  return scenes;
}

export function saveState(stage: StageServices): SavedState {
  stage.update();
  const widgets = keyWidgets(stage.element);
  const keys = new Map(
    [...scenesAmong(widgets)].map(([key, scene]) => [elementOfScene(scene), key]),
  );
  const keysOf = (scenes: Iterable<ReturnType<typeof elementOfScene>>): string[] =>
    [...scenes].flatMap((scene) => keys.get(scene) ?? []);
  const open = stage.pipeline.scenes.all.filter((scene) => scene.isShowing && !scene.isLeaving);
  return {
    version: VERSION,
    widgets: Object.fromEntries([...widgets].map(([key, core]) => [key, saveWidget(core)])),
    scenes: keysOf(open.map(elementOfScene)),
    pushes: BackStack.of(stage).pushes.map(({ scene, beneath }) => keysOf([scene, ...beneath])),
  };
}

/** A widget that has become another kind counts as gone. */
function findWidgets(stage: StageServices, { widgets }: SavedState): Widgets {
  const matches = [...matchKeys(Object.keys(widgets), stage.element)];
  return new Map(matches.filter(([key, core]) => widgets[key]!.tag === core.element.localName));
}

/** At once, with no transition and no event. */
function put(scene: Scene, place: 'open' | 'aside' | 'closed'): void {
  const element = elementOfScene(scene);
  const isAside = place === 'aside';
  if (element.hasAttribute('bind-hidden')) return;
  if (scene.isLeaving) element.hidden = true;
  // Being aside is a way of being open, so the way to it and from it is through showing.
  if (place === 'open' || element.isAside !== isAside) element.hidden = false;
  element.isAside = isAside;
  if (isAside) element.hideAside();
  else element.hidden = place === 'closed';
}

/** Scenes that the state does not know of stay as they are. */
function restoreScenes(stage: StageServices, state: SavedState, scenes: Map<string, Scene>): void {
  const stack = BackStack.of(stage);
  const named = (keys: readonly string[]): Scene[] => keys.flatMap((key) => scenes.get(key) ?? []);
  const open = named(state.scenes);
  const aside = named(state.pushes.flatMap((keys) => (scenes.has(keys[0]!) ? keys.slice(1) : [])));
  stack.pushes = [];
  for (const scene of scenes.values()) {
    if (!open.includes(scene)) put(scene, aside.includes(scene) ? 'aside' : 'closed');
  }
  for (const scene of open) put(scene, 'open');
  const drawn = stage.pipeline.scenes.all.filter((scene) => open.includes(scene));
  if (drawn.some((scene, index) => scene !== open[index])) {
    for (const scene of open) stage.pipeline.scenes.raise(scene);
    stage.childrenChanged(undefined);
    stage.input.focusabilityChanged();
  }
  stack.pushes = state.pushes.flatMap((keys) => {
    const [scene, ...beneath] = named(keys).map(elementOfScene);
    return scene && scenes.has(keys[0]!) ? [{ scene, beneath }] : [];
  });
}

/** Restores each widget once, in rounds, since a restored `template` brings widgets of its own. */
function restoreWidgets(stage: StageServices, state: SavedState, done: Set<string>): void {
  for (let count = -1; count < done.size;) {
    count = done.size;
    for (const [key, core] of findWidgets(stage, state)) {
      if (done.has(key) || !core.isPresent) continue;
      done.add(key);
      restoreWidget(core, state.widgets[key]!);
    }
    stage.update();
  }
}

async function restoreLateWidgets(
  stage: StageServices,
  state: SavedState,
  done: Set<string>,
): Promise<void> {
  for (let loading; (loading = loadingFor(stage.element));) {
    await loading;
    if (latest.get(stage) !== state) return;
    stage.update();
    restoreWidgets(stage, state, done);
  }
}

/** Throws before it changes anything. Widgets whose files are on their way are restored on arrival. */
export function restoreState(stage: StageServices, input: unknown): void {
  const state = readState(input);
  stage.update();
  const widgets = findWidgets(stage, state);
  for (const [key, core] of widgets) checkWidget(core, key, state.widgets[key]!);

  latest.set(stage, state);
  const done = new Set<string>();
  restoreScenes(stage, state, scenesAmong(widgets));
  restoreWidgets(stage, state, done);
  trackCheck(restoreLateWidgets(stage, state, done).catch(reportError));
}
