import type { Atlases } from '../assets/atlas.js';
import type { Sprite } from '../paint/sprite.js';
import type { Font } from '../values/font.js';
import {
  attemptValue,
  entriesOf,
  readImage,
  readStyle,
  scalarText,
  type SkinFile,
  type Tokens,
} from './skin-data.js';
import { StyleTable } from './style-table.js';

/** A chain of skin files, read and merged. */
export interface SkinParts {
  readonly tokens: Tokens;
  readonly styles: StyleTable;
  /** Style names by the guid or id of a widget. */
  readonly assignments: ReadonlyMap<string, string>;
  /** By `promptKey`. */
  readonly prompts: ReadonlyMap<string, Sprite | undefined>;
  readonly atlases: Atlases;
  /** Gives a font its bitmap. Absent if the skin has no bitmap fonts. */
  readonly bindFont?: (font: Font) => Font;
}

export function promptKey(family: string, binding: string): string {
  return `${family} ${binding}`.toLowerCase();
}

/** Reads files, weakest first. The tokens of each reach the styles of all. */
export function readParts(files: readonly SkinFile[], atlases: Atlases = new Map()): SkinParts {
  const tokens = new Map<string, string>();
  const styles = new StyleTable();
  const assignments = new Map<string, string>();
  const prompts = new Map<string, Sprite | undefined>();
  for (const { data, complain } of files) {
    for (const [name, value] of entriesOf(data.tokens, 'tokens', complain)) {
      tokens.set(name.toLowerCase(), scalarText(value));
    }
    for (const [widget, style] of entriesOf(data.widgets, 'widgets', complain)) {
      assignments.set(widget, scalarText(style));
    }
  }
  for (const file of files) {
    const { data, complain } = file;
    for (const [name, style] of entriesOf(data.styles, 'styles', complain)) {
      styles.add(name, readStyle(style, `styles.${name}`, tokens, file));
    }
    for (const [family, table] of entriesOf(data.prompts, 'prompts', complain)) {
      for (const [binding, name] of entriesOf(table, `prompts.${family}`, complain)) {
        const place = `prompts.${family}.${binding}`;
        const sprite = attemptValue(file, place, name, () => readImage(name, tokens, file));
        prompts.set(promptKey(family, binding), sprite);
      }
    }
  }
  return { tokens, styles, assignments, prompts, atlases };
}
