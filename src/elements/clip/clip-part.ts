import { CORE } from '../base/declarations.js';
import { misplaced } from '../base/error-reporter.js';
import { HudElement } from '../base/hud-element.js';
import type { Scope } from '../scope/scope.js';

/** The method by which a clip hears that one of its tracks or keys has changed. */
export const PARTS_CHANGED: unique symbol = Symbol('partsChanged');

type Listener = Element & { [PARTS_CHANGED]?(): void };

/** The base of tracks and keys, which only describe. Their clip reads them. */
export abstract class ClipPart extends HudElement {
  #clip: Listener | null = null;

  /** @internal The tag that it must be a child of. */
  protected abstract get parentTag(): string;

  protected override scopeChanged(previous: Scope): void {
    super.scopeChanged(previous);
    this.#clip?.[PARTS_CHANGED]?.();
    this.#clip = this[CORE].isPresent ? this.closest('hud-clip') : null;
    this.#clip?.[PARTS_CHANGED]?.();
    if (this[CORE].isPresent && this.parentElement?.localName !== this.parentTag) {
      this[CORE].report(misplaced(`a <${this.parentTag}>`));
    }
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    this.#clip?.[PARTS_CHANGED]?.();
  }
}
