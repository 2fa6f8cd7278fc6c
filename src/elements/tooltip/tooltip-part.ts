import type { InputProcessor } from '../../core/input/processor.js';
import { Part } from '../../core/parts/part.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import { perStage } from '../scope/stage-services.js';
import { StageTooltips } from './stage-tooltips.js';
import { describe, tooltipText } from './tooltip-source.js';

const SOLID: InputProcessor = { isSolid: true };
const tooltipsOf = perStage((stage) => new StageTooltips(stage));

/** Shows its widget's `tooltip` or `tooltip-template`: on hover, on focus and on a long press. */
export class TooltipPart extends Part<HudWidget> {
  #tooltips: StageTooltips | undefined;

  override begin(): void {
    const owner = this.owner!;
    const { scope, node } = owner[CORE];
    this.#tooltips = tooltipsOf(scope.stage!);
    this.#tooltips.add(node);
    owner.addInputProcessor(SOLID);
    describe(owner, tooltipText(node));
  }

  override end(): void {
    const owner = this.owner!;
    this.#tooltips?.delete(owner[CORE].node);
    this.#tooltips = undefined;
    owner.removeInputProcessor(SOLID);
    describe(owner, undefined);
  }

  propertiesChanged(): void {
    if (!this.#tooltips) return;
    const { node } = this.owner![CORE];
    describe(this.owner!, tooltipText(node));
    this.#tooltips.changed(node);
  }
}
