import { CORE } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudElement } from '../base/hud-element.js';
import type { Scope } from '../scope/scope.js';

/** The method by which a clip hears that one of its tracks or keys has changed. */
export const PARTS_CHANGED: unique symbol = Symbol('partsChanged');

/** A clip that has not been upgraded yet reads its parts when it is. */
function tell(clip: Element | null): void {
  if (clip && PARTS_CHANGED in clip) (clip[PARTS_CHANGED] as () => void)();
}

/** The base of tracks and keys, which only describe. Their clip reads them. */
export abstract class ClipPart extends HudElement {
  #clip: Element | null = null;

  /** @internal The tag that it must be a child of, if it is not where it may be. */
  protected abstract get wantedParent(): string | undefined;

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    tell(this.#clip);
    this.#clip = this[CORE].isPresent ? this.closest('hud-clip') : null;
    tell(this.#clip);
    const wanted = this[CORE].isPresent && this.wantedParent;
    if (wanted) this[CORE].report(misplaced(`a <${wanted}>`));
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    tell(this.#clip);
  }
}
