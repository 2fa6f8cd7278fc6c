// Already loaded. Naming it keeps a bundler from splitting it at what this module shares.
import '../scene/define.js';
import type { InputProcessor, PointerInput } from '../../core/input/processor.js';
import { Part } from '../../core/parts/part.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import { perStage } from '../scope/stage-services.js';
import { needsOwnFocus } from './focus-carrier.js';
import { isSource } from './groups.js';
import { StageDrags } from './stage-drags.js';

const dragsOf = perStage((stage) => new StageDrags(stage));

/** Makes its widget a source for its `drag-type`, and a target for its `drop-accepts`. */
export class DragPart extends Part<HudWidget> implements InputProcessor {
  readonly isSolid = true;
  #drags: StageDrags | undefined;
  #hasBegun = false;

  /** A target has it only while something is carried that it accepts, and until focus has left it. */
  get takesFocus(): boolean {
    const { node } = this.owner![CORE];
    const isWanted =
      isSource(node) || node.states.includes('focused') || !!this.#drags?.isSought(node);
    return isWanted && needsOwnFocus(node);
  }

  override begin(): void {
    const owner = this.owner!;
    const { scope, node } = owner[CORE];
    this.#drags = dragsOf(scope.stage!);
    this.#drags.add(node);
    owner.addInputProcessor(this);
    // The scene may have looked for it before this part's code had arrived.
    if (node.values.initialFocus && !this.#hasBegun) scope.stage!.input.offerFocus(node);
    this.#hasBegun = true;
    this.propertiesChanged();
  }

  override end(): void {
    const owner = this.owner!;
    this.#drags?.delete(owner[CORE].node);
    this.#drags = undefined;
    owner.removeInputProcessor(this);
    this.propertiesChanged();
  }

  propertiesChanged(): void {
    const { scope, node } = this.owner![CORE];
    node.invalidate('style');
    scope.stage?.input.focusabilityChanged();
  }

  claimsDrag(input: PointerInput): boolean {
    return !!this.#drags?.claim(this.owner![CORE].node, input);
  }
}
