import type { HudError, HudStage, HudWidget, Point } from '../../index.js';
import '../../index.js';

export interface MountOptions {
  /** The stage's size in CSS pixels: 400 by 300 by default. */
  width?: number;
  height?: number;
  /** Attributes of the stage. `clock` is `manual` unless it is given here. */
  attributes?: Record<string, string>;
}

export interface MountedStage {
  stage: HudStage;
  /** The `hud-error`s so far. They are kept out of the console. */
  errors: HudError[];
  /** The element with an id. Throws if there is none. */
  get: (id: string) => HudWidget;
}

const mounted: Element[] = [];

/** Puts a stage with the given content at the top left of the page, and waits until it has settled. */
export async function mountStage(
  content: string,
  options: MountOptions = {},
): Promise<MountedStage> {
  const { width = 400, height = 300, attributes } = options;
  const stage = document.createElement('hud-stage');
  for (const [name, value] of Object.entries({ clock: 'manual', ...attributes })) {
    stage.setAttribute(name, value);
  }
  Object.assign(stage.style, {
    position: 'absolute',
    left: 0,
    top: 0,
    width: `${width}px`,
    height: `${height}px`,
  });
  const errors: HudError[] = [];
  stage.addEventListener('hud-error', (event) => {
    event.preventDefault();
    errors.push(event.error);
  });
  stage.append(document.createRange().createContextualFragment(content));
  mounted.push(stage);
  document.body.append(stage);
  await stage.settled;
  const get = (id: string): HudWidget => {
    const element = stage.querySelector<HudWidget>(`#${CSS.escape(id)}`);
    if (!element) throw new Error(`The stage has nothing with the id "${id}".`);
    return element;
  };
  return { stage, errors, get };
}

/** As `mountStage`, with the content inside a scene whose id is `scene`. */
export function mountScene(content: string, options?: MountOptions): Promise<MountedStage> {
  return mountStage(`<hud-scene id="scene">${content}</hud-scene>`, options);
}

/** Removes every stage that was mounted. Call it after each test. */
export function unmountStages(): void {
  for (const stage of mounted.splice(0)) stage.remove();
}

/** The middle of a widget's box in the page's viewport. Wait for `settled` first. */
export function centerOf(widget: Element): Point {
  const { x, y, width, height } = widget.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
