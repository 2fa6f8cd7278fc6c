import { missingCode } from '../../browser/missing-code.js';
import type { HudError } from '../../core/errors.js';
import type { ElementCore } from '../base/element-core.js';
import { trackLoad } from '../base/loads.js';
import { retryWhenOnline } from '../base/retries.js';

/** Brings an element's content into line with its `src`. Call it when that, or its place, changes. */
export function followFile(core: ElementCore): void {
  const fail = (error: unknown): void => {
    core.report(error as HudError);
    retryWhenOnline(core, () => followFile(core), followFile);
  };
  const load = import('./file-content.js')
    .catch(missingCode('src'))
    .then(({ FileContent }) => FileContent.of(core).follow(), fail);
  trackLoad(core.element, load);
}
