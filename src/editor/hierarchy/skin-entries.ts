import type { TextFile } from '../document/text-file.js';
import { readJson, renameJson, setJson } from '../styles/json-edits.js';
import { entriesOf, memberOf } from '../styles/skin-model.js';

/** Gives `to` the style that a skin's `widgets` has for `from`, which keeps its own only if `keeps`. */
export function carryStyle(
  skin: TextFile | undefined,
  { from, to, keeps }: { from: string; to: string; keeps: boolean },
): void {
  // A skin with a mistake stands in the way only of the widgets that it names.
  if (!skin?.text.includes(JSON.stringify(from))) return;
  const styles = new Map(entriesOf(memberOf(readJson(skin.text), 'widgets')));
  const [style, taken] = [styles.get(from), styles.get(to)];
  if (style === undefined || taken === style || (taken !== undefined && keeps)) return;
  if (taken !== undefined)
    throw new Error(`The skin already gives "${to}" another style. Choose another name.`);
  if (keeps) setJson(skin, ['widgets', to], style);
  else renameJson(skin, ['widgets', from], to);
}
