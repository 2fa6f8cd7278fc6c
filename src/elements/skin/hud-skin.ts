import type { HudError } from '../../core/errors.js';
import { Skin } from '../../core/skin/skin.js';
import { CORE } from '../base/declarations.js';
import { ServingElement } from '../base/serving-element.js';
import type { Scope } from '../scope/scope.js';

/**
 * Serves a skin to its parent element and everything inside that.
 *
 * @tag hud-skin
 */
export class HudSkin extends ServingElement {
  #skin: Skin | undefined;
  #hasFile = false;

  /** @internal */
  protected override extend(outer: Scope): Scope {
    return this.#skin ? { ...outer, skin: this.#skin } : outer;
  }

  /** @internal */
  protected override loaded(content: object | undefined): void {
    this.#use(content ?? this.data);
    this.#hasFile = !!content;
  }

  protected override propertyChanged(name: string, previous: unknown): void {
    super.propertyChanged(name, previous);
    if (name === 'data' && !this.#hasFile) this[CORE].attempt('data', () => this.#use(this.data));
  }

  /** A skin that cannot be read at all throws, and the last good one stays. */
  #use(content: object | undefined): void {
    this.#skin = content && Skin.read(content, (error: HudError) => this[CORE].report(error));
    this.serveAgain();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hud-skin': HudSkin;
  }
}
