import { expected } from '../../core/errors.js';
import { parseRadius } from '../../core/skin/look.js';
import { type Length, mixLengths, resolveLength } from '../../core/values/length.js';
import { booleanType, grammarType, type PropertyType } from '../../core/values/types.js';

export const radiusType: PropertyType<Length> = {
  parse: parseRadius,
  mix(from, to, progress) {
    const radius = mixLengths(from, to, progress);
    return resolveLength(radius, 1) < 0 ? 0 : radius;
  },
};

export const languageType = grammarType((tag) => {
  try {
    Intl.getCanonicalLocales(tag);
  } catch {
    throw expected('a language tag, such as "en" or "pt-BR"');
  }
});

/** True, false, or unset, which leaves the choice to the widget. */
export const optionalFlagType: PropertyType<boolean> = {
  ...booleanType,
  keywords: ['true', 'false'],
};

/** A value that is read later, by whatever it turns out to be for. */
export const unreadType: PropertyType = { takesBlank: true, parse: (input) => input };
