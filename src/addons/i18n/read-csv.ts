import { csv2json } from 'csv42';
import { HudError, quote } from '../../elements/addon-kit.js';
import { canonicalTag } from './locales.js';
import type { StringFile } from './string-file.js';

type Row = readonly string[];

/** The first cell that looks like a language tag shows what the delimiter is. */
const HEADER_CELL = /([,;\t|])( ?)"?[a-z]{2,3}(?:[-_ ][a-z\d]{1,8}){0,3} ?"? ?(?:\1|$)/im;
const MAX_COLUMNS = 1024;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

function invalid(message: string): HudError {
  return new HudError('invalid-value', message);
}

function splitRows(text: string): Row[] {
  const rows: string[][] = [];
  const fields = Array.from({ length: MAX_COLUMNS }, (_, index) => ({
    index,
    setValue(_record: object, cell: unknown): void {
      if (index === 0) rows.push([]);
      rows.at(-1)!.push(cell as string);
    },
  }));
  const [, delimiter = ',', space] = HEADER_CELL.exec(text) ?? [];
  // Whoever typed a space after the header's commas did so after the others too.
  const parseValue = (cell: string, isQuoted: boolean): string =>
    space && !isQuoted ? cell.replace(/^ /, '') : cell;
  try {
    csv2json(text, { header: false, delimiter, fields, parseValue });
  } catch {
    const key = rows.at(-1)?.[0];
    const place = key === undefined ? 'in the first row' : `in or after the row ${quote(key)}`;
    throw invalid(`a quote ${place} is never closed. Write a quote inside a cell as "".`);
  }
  return rows;
}

const isFilled = (cell: string): boolean => cell.trim() !== '';

function unescape(cell: string): string {
  return cell.replace(/\\([nrt\\"'])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

/**
 * Reads Godot's table: keys in the first column, and a column for each language. A context and the
 * plural forms become suffixes of the key, as in i18next. A row that is wrong is reported and left out.
 */
export function readCsv(text: string, report: (error: HudError) => void): StringFile {
  const rows = splitRows(text.replace(/\r\n?/g, '\n')).filter((row) => row.some(isFilled));
  // Rows above the header are titles, with one cell.
  const start = rows.findIndex((row) => row.slice(1).some(isFilled));
  const header = (rows[start] ?? []).map((cell) => cell.trim().toLowerCase());
  // A spreadsheet's columns get moved, and any other column would pass for keys unnoticed.
  const keyColumn = Math.max(
    0,
    header.findIndex((name) => /^keys?$/.test(name)),
  );
  const columns = header.flatMap((name, index) => {
    const tag = index !== keyColumn && canonicalTag(name.replaceAll(' ', '-'));
    return tag ? [{ index, tag }] : [];
  });
  if (columns.length === 0) {
    const found = quote((rows[start] ?? rows[0] ?? []).join());
    throw invalid(`its header ${found} names no language. Start with a row such as "keys,en,fr".`);
  }

  const locales = new Map(columns.map(({ tag }) => [tag, new Map<string, string>()]));
  const special = (row: Row, name: string): string => row[header.indexOf(name)]?.trim() ?? '';
  let plural: { key: string; form: number } | undefined;
  for (const row of rows.slice(start + 1)) {
    const name = row[keyColumn]?.trim() ?? '';
    if (row.slice(header.length).some(isFilled)) {
      const remedy = 'Put quotes round a cell that has a comma in it.';
      report(invalid(`the row ${quote(name)} has more cells than the header. ${remedy}`));
      plural = undefined;
      continue;
    }
    const context = special(row, '?context');
    let key = context ? `${name}_${context}` : name;
    if (name) plural = special(row, '?plural') ? { key, form: 0 } : undefined;
    if (plural) key = `${plural.key}_${plural.form++}`;
    if (!key || key === '?pluralrule') continue;
    for (const { index, tag } of columns) {
      const cell = row[index] ?? '';
      if (isFilled(cell)) locales.get(tag)!.set(key, unescape(cell));
    }
  }
  if ([...locales.values()].every(({ size }) => size === 0)) {
    throw invalid('it has no translations. Put a key in the first column of each row.');
  }
  return { locales, isTable: true };
}
