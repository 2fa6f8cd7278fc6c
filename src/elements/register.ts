import { ContextRoot } from '@lit/context';
import { webPlatform } from '../browser/text/web-platform.js';
import { installPlatform } from '../core/platform.js';

let isPrepared = false;

/** Defines a tag, unless there is no browser or another copy of Hudlit has done so. */
export function register(tag: string, type: CustomElementConstructor): void {
  if (typeof document === 'undefined' || customElements.get(tag)) return;
  if (!isPrepared) {
    isPrepared = true;
    installPlatform(webPlatform);
    // It remembers who asked for a scope too early, so that a provider that comes later serves them.
    new ContextRoot().attach(document.documentElement);
  }
  customElements.define(tag, type);
}
