import { HudError } from '../../core/errors.js';
import type { InputMap } from '../../core/input/input-map.js';
import { suggest } from '../../core/support/suggest.js';
import type { Prompt } from '../../core/text/host.js';

const KEY_LABELS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ContextMenu: 'Menu',
};

export function unknownAction(action: string, known: Iterable<string>): HudError {
  const hint = suggest(action, known) || ` Use one of ${[...known].join(', ')}.`;
  return new HudError('unknown-action', `there is no action "${action}".${hint}`);
}

/** How the first key of an action is shown. */
export function promptFor(map: InputMap, action: string): Prompt {
  const bindings = map.bindingsOf(action);
  if (!bindings) throw unknownAction(action, [...map.actions]);
  const code = bindings.find((binding) => !binding.includes(':')) ?? '';
  return { label: KEY_LABELS[code] ?? code.replace(/^(Key|Digit)/, ''), sprite: undefined };
}
