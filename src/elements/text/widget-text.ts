import { isPictureSource } from '../../browser/assets/sprite-of.js';
import type { DataSources } from '../../core/data/watch.js';
import type { HudError } from '../../core/errors.js';
import { offset, type Rect } from '../../core/geometry/rect.js';
import type { Painter } from '../../core/paint/painter.js';
import type { Sprite } from '../../core/paint/sprite.js';
import type { Look } from '../../core/skin/look.js';
import type { Skin } from '../../core/skin/skin.js';
import { isBidirectional } from '../../core/text/bidi.js';
import type { Prompt, TextFlow, TextHost } from '../../core/text/host.js';
import { RichText } from '../../core/text/rich-text.js';
import { isShown } from '../../core/tree/ancestry.js';
import { textLook } from '../../core/tree/floating.js';
import { pressOffset } from '../../core/tree/posing.js';
import { observeContent } from '../base/content-observer.js';
import type { HudWidget } from '../base/hud-widget.js';
import type { WidgetCore } from '../base/widget-core.js';
import { bidiCode, inlineImageCode } from './deferred-code.js';
import { elementText } from './element-text.js';
import type { InlineImages } from './inline-images.js';

/** The text of one widget: its `markup`, else its `text`, else what stands between its tags. */
export class WidgetText implements TextHost {
  readonly rich = new RichText(this);
  #isObserving = false;
  #inlineImages: InlineImages | undefined;

  constructor(private readonly core: WidgetCore) {}

  get flow(): TextFlow {
    return this.core.values.current as unknown as TextFlow;
  }

  get look(): Look {
    return textLook(this.core.node);
  }

  get skin(): Skin {
    return this.core.skin;
  }

  get sources(): DataSources {
    return this.core.scope;
  }

  get locale(): string | undefined {
    return this.core.locale;
  }

  get direction(): TextHost['direction'] {
    return this.core.node.inherited.direction;
  }

  /** Reads the text again. It belongs in the style phase. */
  refresh(): void {
    const { core, rich } = this;
    if (!core.isPresent) return;
    const { markup, text } = core.values.current as Record<string, string | undefined>;
    const source = markup ?? text;
    rich.setSource(source ?? this.#readContent(), markup !== undefined);
    this.#inlineImages?.startReading();
    if (rich.refresh()) core.node.invalidate('layout');
    if (!bidiCode.isLoaded && isBidirectional(rich.plain, this.direction)) {
      bidiCode.obtain(core, () => this.#measureAgain());
    }
    // Content is already text to a screen reader.
    const spoken = source === undefined ? '' : rich.plain;
    if (spoken === core.box.text) return;
    core.box.text = spoken;
    core.boxChanged();
  }

  scopeChanged(): void {
    if (this.core.scope.scene) return;
    this.rich.release();
    // Outside a scene, it would not hear of a font that arrives.
    this.#measureAgain();
  }

  /** Draws the text in a box, nudged while the widget is pressed. */
  paint(painter: Painter, box: Rect): void {
    this.rich.paint(painter, offset(box, pressOffset(this.core.node)));
  }

  findSprite(name: string): Sprite | undefined {
    return this.#images()?.find(name);
  }

  toSprite(value: unknown): Sprite | undefined {
    return isPictureSource(value) ? this.#images()?.toSprite(value) : undefined;
  }

  findPrompt(action: string): Prompt {
    return this.core.scope.stage!.input.devices.prompts.find(action, this.core.node);
  }

  isShownOn(stage: object): boolean {
    const { node } = this.core;
    return node.scene?.pipeline === stage && isShown(node);
  }

  dataChanged(): void {
    this.core.node.invalidate('style');
  }

  report(error: HudError): void {
    this.core.report(error);
  }

  #measureAgain(): void {
    this.rich.forgetMeasurements();
    this.core.node.invalidate('layout');
  }

  /** Absent while its code loads, which to the text is as if each image were loading. */
  #images(): InlineImages | undefined {
    if (this.#inlineImages) return this.#inlineImages;
    const onChange = (): void => this.dataChanged();
    const Images = inlineImageCode.obtain(this.core, onChange);
    const widget = this.core.element as unknown as HudWidget;
    return (this.#inlineImages = Images && new Images(widget, onChange));
  }

  #readContent(): string {
    const { element } = this.core;
    if (!this.#isObserving) {
      this.#isObserving = true;
      observeContent(element, () => this.dataChanged());
    }
    return elementText(element, (error) => this.report(error));
  }
}
