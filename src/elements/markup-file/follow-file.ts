import { HudError } from '../../core/errors.js';
import type { ElementCore } from '../base/element-core.js';
import { trackLoad } from '../base/loads.js';

/** Brings an element's content into line with its `src`. Call it when that, or its place, changes. */
export function followFile(core: ElementCore): void {
  const message =
    "the code that reads src could not be loaded. Check the network and your build's files.";
  const load = import('./file-content.js').then(
    ({ FileContent }) => FileContent.of(core).follow(),
    (cause: unknown) => core.report(new HudError('load-failed', message, { cause })),
  );
  trackLoad(core.element, load);
}
