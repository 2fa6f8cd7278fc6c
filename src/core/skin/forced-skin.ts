import { formatColor, parseColor } from '../values/color.js';
import { HIGH_CONTRAST_SKIN } from './high-contrast.js';
import type { Look } from './look.js';
import { readParts } from './skin-parts.js';
import { DEFAULT_SKIN } from './default-skin.js';
import { type LookRequest, Skin } from './skin.js';

const forcedSkins = new WeakMap<Skin, Skin>();
let contrast: Skin | undefined;

function highContrast(): Skin {
  const files = [DEFAULT_SKIN, HIGH_CONTRAST_SKIN].map((data) => ({
    data,
    complain: () => undefined,
  }));
  return (contrast ??= new Skin(readParts(files)));
}

/** A skin's names, fonts, sizes and pictures, with the colours and the shapes of `high-contrast`. */
class ForcedSkin extends Skin {
  override token(name: string): string | undefined {
    return highContrast().token(name) ?? super.token(name);
  }

  override replacedBy(inner: Skin): Skin {
    return withForcedColors(inner);
  }

  override valuesOf(name: string): Partial<Look> {
    const painted = ([key]: [string, unknown]): boolean => /^(color|outline|textShadow)$/.test(key);
    return Object.fromEntries([
      ...Object.entries(super.valuesOf(name)).filter((entry) => !painted(entry)),
      ...Object.entries(highContrast().valuesOf(name)).filter(painted),
    ]);
  }

  protected override resolve(request: LookRequest): Look {
    const own = super.resolve(request);
    const styles = request.styles.flatMap((name) => this.parts.styles.ancestry(name).reverse());
    const forced = highContrast().look({ ...request, styles, overrides: undefined });
    const { color, outline, shadow, textShadow } = forced;
    let { background, border } = forced;
    // A box that only this skin draws becomes a panel, as see-through as it was.
    if (!background && (own.background ?? own.image)) {
      const panel = highContrast().look({ styles: ['panel'] });
      const [red, green, blue] = parseColor(panel.background!);
      background = formatColor([red, green, blue, own.image ? 1 : parseColor(own.background!)[3]]);
      border ??= panel.border;
    }
    return { ...own, image: undefined, background, border, shadow, color, outline, textShadow };
  }
}

/** A skin as it shows while the system forces colours. */
export function withForcedColors(skin: Skin): Skin {
  if (skin instanceof ForcedSkin) return skin;
  const forced = forcedSkins.get(skin) ?? new ForcedSkin(skin.parts, skin.isPending);
  forcedSkins.set(skin, forced);
  return forced;
}
