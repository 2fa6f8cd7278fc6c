import type { Session } from '../session/session.js';
import { readJson, renameJson, setJson } from '../styles/json-edits.js';
import { OpenSkin } from '../styles/open-skin.js';
import { entriesOf, memberOf } from '../styles/skin-model.js';
import { removeAndPrune } from '../styles/value-edits.js';

/**
 * Gives `to` the style that the skin's `widgets` has for `from`, which keeps its own only if `keeps`.
 * A base is not edited: the open skin gets an entry in its stead.
 */
export function carryStyle(
  session: Session,
  { from, to, keeps }: { from: string; to: string; keeps: boolean },
): void {
  const { skin } = session;
  if (!skin) return;
  const { state } = OpenSkin.of(session);
  const bases = typeof state === 'object' ? state.table('widgets', 'bases') : undefined;
  // A skin with a mistake stands in the way only of the widgets that it names.
  if (!bases?.has(from) && !skin.text.includes(JSON.stringify(from))) return;
  const own = new Map(entriesOf(memberOf(readJson(skin.text), 'widgets')));
  const [style, taken] = [from, to].map((key) => own.get(key) ?? bases?.get(key));
  if (style === undefined || (taken !== undefined && keeps)) return;
  if (taken !== undefined && taken !== style)
    throw new Error(`The skin already gives "${to}" another style. Choose another name.`);

  const moves = own.has(from) && !keeps;
  if (moves && taken === undefined) renameJson(skin, ['widgets', from], to);
  else if (moves) removeAndPrune(skin, ['widgets', from]);
  else if (taken === undefined) setJson(skin, ['widgets', to], style);
  if (bases?.has(from) && !keeps)
    session.say(`"${to}" keeps its style in this skin. A base skin still calls it "${from}".`);
}
