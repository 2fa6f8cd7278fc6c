import { flatParent } from '../../browser/dom.js';
import type { Inherited } from '../../core/tree/widget-values.js';

function languageOf(element: Element): string | undefined {
  let holder: Element | null = element;
  while (holder && !holder.hasAttribute('lang')) holder = flatParent(holder);
  try {
    return Intl.getCanonicalLocales(holder?.getAttribute('lang') ?? [])[0];
  } catch {
    // The page's own `lang` is not ours to complain of.
    return undefined;
  }
}

/** The language and the direction that the page gives a stage. */
export function inheritedFromPage(stage: Element): Inherited {
  const direction = getComputedStyle(stage).direction === 'rtl' ? 'rtl' : 'ltr';
  return { disabled: false, locale: languageOf(stage), direction };
}

/** Calls `onChange` when `lang` or `dir` changes on a stage or on anything round it. */
export function watchPageLanguage(
  stage: Element,
  onChange: () => void,
  signal: AbortSignal,
): MutationObserver {
  const observer = new MutationObserver(onChange);
  for (let element: Element | null = stage; element; element = flatParent(element)) {
    observer.observe(element, { attributeFilter: ['lang', 'dir'] });
  }
  signal.addEventListener('abort', () => observer.disconnect());
  return observer;
}
