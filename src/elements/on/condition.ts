import { parseReference } from '../../core/data/reference.js';
import { readReference } from '../../core/data/watch.js';
import { quote } from '../../core/errors.js';
import { grammarType } from '../../core/values/types.js';
import type { ElementCore } from '../base/element-core.js';

export const conditionType = grammarType(parseReference);

/** Whether an `if`, written like a binding, holds now. Having none counts as holding. */
export function holds(core: ElementCore, condition: string | undefined): boolean {
  // One that could not be read must not let through what it was meant to guard.
  if (!condition) return !core.element.getAttribute('if');
  return !!core.attempt(`if=${quote(condition)}`, () =>
    readReference(core.scope, parseReference(condition)),
  );
}
