import { ContextRoot } from '@lit/context';
import { webPlatform } from '../browser/text/web-platform.js';
import { installPlatform } from '../core/platform.js';

/** Marks the document, because each copy of Hudlit has variables of its own. */
const HAS_WARNED = Symbol.for('hudlit.warned');

/** The tags that this copy has defined. */
export const registeredTags: string[] = [];

function warnOfSecondCopy(tag: string): void {
  if (HAS_WARNED in document) return;
  Reflect.set(document, HAS_WARNED, true);
  console.warn(
    `Hudlit is loaded twice: <${tag}> is already defined, and stays as it is. Load one script or one import.`,
  );
}

/** Defines a tag, unless there is no browser or another copy of Hudlit has done so. */
export function register(tag: string, type: CustomElementConstructor): void {
  if (typeof document === 'undefined') return;
  const defined = customElements.get(tag);
  if (defined) {
    if (defined !== type) warnOfSecondCopy(tag);
    return;
  }
  if (registeredTags.length === 0) {
    installPlatform(webPlatform);
    // It remembers who asked for a scope too early, so that a provider that comes later serves them.
    new ContextRoot().attach(document.documentElement);
  }
  registeredTags.push(tag);
  customElements.define(tag, type);
}
