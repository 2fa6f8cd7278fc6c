import { ContextEvent } from '@lit/context';
import { html, nothing, render, type TemplateResult } from 'lit';
import {
  type HudErrorEvent,
  type HudStage,
  parseScene,
  type Scope,
  scopeContext,
} from '../../index.js';
import type { TextFile } from '../document/text-file.js';
import type { SkinModel } from './skin-model.js';

export const COLUMNS = 2;
const CELL = { width: 150, height: 64 };

/** The widgets that can wear a style in the preview, with what each needs to show something. */
const SAMPLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  label: { text: 'Sample' },
  panel: { width: '120', height: '40' },
  button: { text: 'Button' },
  toggle: { text: 'Toggle' },
  slider: { width: '120', value: '60' },
  'progress-bar': { width: '120', value: '60' },
  'text-input': { width: '130', value: 'Text' },
  select: { width: '130', placeholder: 'Choose' },
  'key-binder': { width: '140', action: 'accept' },
  stick: { width: '48', height: '48' },
};

export const SAMPLE_NAMES = Object.keys(SAMPLES);

/** The widget that a style is most likely meant for. */
export function sampleFor(model: SkinModel, name: string): string {
  const lineage = model.lineageOf(name);
  const tagged = lineage.findLast((layer) => SAMPLE_NAMES.includes(layer.name.toLowerCase()));
  if (tagged) return tagged.name.toLowerCase();
  const has = (key: string): boolean => model.lastOf(lineage, key) !== undefined;
  if (name.startsWith('toggle-s')) return 'toggle';
  if (model.piecesOf(name).includes('fill')) return 'slider';
  if (model.statesOf(name).includes('pressed') && !has('padding')) return 'button';
  const isBox = ['background', 'border', 'image'].some(has);
  return isBox && !has('font') && !has('color') ? 'panel' : 'label';
}

export interface SwatchRequest {
  readonly style: string;
  readonly sample: string;
  /** `undefined` is the style at rest. */
  readonly states: readonly (string | undefined)[];
}

/** A real stage that shows one style in each of its states, under the open skin. */
export class Swatches {
  readonly stage: HudStage = document.createElement('hud-stage');
  /** What the skin's element found wrong with the text that it was last given. */
  mistakes: readonly string[] = [];
  readonly #scene = document.createElement('hud-scene');
  #skin: { element: Element; url: string | undefined; text: string } | undefined;
  #shown = '';

  constructor(onMistake: () => void) {
    this.stage.inert = true;
    this.#scene.setAttribute('passive', '');
    this.stage.append(this.#scene);
    this.stage.addEventListener('hud-error', (event: HudErrorEvent) => {
      // The scene's own preview reports these, as problems.
      event.preventDefault();
      event.stopPropagation();
      if (event.target !== this.#skin?.element) return;
      this.mistakes = [...this.mistakes, event.error.message.replace(/^.*?data: /, '')];
      onMistake();
    });
  }

  /** The skin that is in effect, which knows its tokens and can judge a value. */
  get skin(): Scope['skin'] | undefined {
    let skin: Scope['skin'] | undefined;
    this.#scene.dispatchEvent(
      new ContextEvent(scopeContext, this.#scene, (scope) => (skin = scope.skin)),
    );
    return skin;
  }

  follow(file: TextFile | undefined): void {
    const { url, text } = file ?? { url: undefined, text: '{}' };
    if (!this.#skin || this.#skin.url !== url) {
      this.#skin?.element.remove();
      // Made this way, its URLs are relative to the skin's file.
      const element = parseScene('<hud-skin></hud-skin>', url).content.firstElementChild!;
      this.#skin = { element, url, text: '' };
      this.stage.prepend(element);
    }
    if (this.#skin.text === text) return;
    this.#skin.text = text;
    this.mistakes = [];
    this.#skin.element.setAttribute('data', text);
  }

  show(request: SwatchRequest): void {
    if (this.#shown === JSON.stringify(request)) return;
    this.#shown = JSON.stringify(request);
    const rows = Math.ceil(request.states.length / COLUMNS);
    this.stage.setAttribute('resolution', `${COLUMNS * CELL.width}x${rows * CELL.height}`);
    const cell = (state: string | undefined, index: number): TemplateResult =>
      html`<hud-mask-area
        x=${(index % COLUMNS) * CELL.width}
        y=${Math.floor(index / COLUMNS) * CELL.height}
        width=${CELL.width}
        height=${CELL.height}
        >${makeSample(request, state)}</hud-mask-area
      >`;
    render(nothing, this.#scene);
    render(request.states.map(cell), this.#scene);
  }
}

function makeSample({ style, sample }: SwatchRequest, state: string | undefined): Element {
  const widget = document.createElement(`hud-${sample}`);
  const attributes = {
    ...SAMPLES[sample],
    ...(state && { states: state }),
    ...(sample === 'toggle' && state === 'checked' && { checked: '' }),
    ...(style === 'toggle-switch' && { variant: 'switch' }),
    look: style,
    anchor: 'center',
    y: '6',
  };
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  return widget;
}
