import { Skin } from '../../core/skin/skin.js';
import { trackLoad } from '../base/loads.js';
import { serve, type Served } from '../scope/scope-provider.js';
import { withSkin } from '../scope/scope.js';

let force: ((skin: Skin) => Skin) | undefined;

/** Holds the place of every skin until the forced colours have loaded. */
class AwaitingColors extends Skin {
  override replacedBy(inner: Skin): Skin {
    return new AwaitingColors(inner.parts, true);
  }
}

/** Gives a stage high-contrast colours whenever the system forces colours, until withdrawn. */
export function serveForcedColors(stage: HTMLElement): Pick<Served, 'withdraw'> {
  const query = matchMedia('(forced-colors: active)');
  let isLoading = false;
  const load = async (): Promise<void> => {
    isLoading = true;
    try {
      force = (await import('../../core/skin/forced-skin.js')).withForcedColors;
    } catch (thrown) {
      reportError(thrown);
    }
    isLoading = false;
    if (stage.isConnected) served.refresh();
  };
  const prepare = (): void => {
    if (query.matches && !force) trackLoad(stage, load());
  };
  const onChange = (): void => {
    prepare();
    served.refresh();
  };
  prepare();
  query.addEventListener('change', onChange);
  const served = serve(stage, (outer) => {
    const skin = isLoading ? new AwaitingColors(outer.skin.parts, true) : force?.(outer.skin);
    return query.matches && skin ? withSkin(outer, skin) : outer;
  });
  return {
    withdraw() {
      query.removeEventListener('change', onChange);
      served.withdraw();
    },
  };
}
