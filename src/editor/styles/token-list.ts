import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { field } from '../fields/field.js';
import { setJson } from './json-edits.js';
import type { OpenSkin } from './open-skin.js';
import { memberOf, textOf } from './skin-model.js';
import { checkName } from './style-edits.js';
import type { Swatches } from './swatches.js';
import { setEntry } from './value-edits.js';
import { captioned, valueRow } from './value-row.js';

const TOKEN = /\$([\w-]+)/g;

/** Throws if a token is missing or comes round again. */
function expand(
  tokens: ReadonlyMap<string, string>,
  text: string,
  trail: readonly string[] = [],
): string {
  return text.replace(TOKEN, (_, written: string) => {
    const name = written.toLowerCase();
    const value = tokens.get(name);
    if (value === undefined) throw new Error(`There is no token "${written}".`);
    if (trail.includes(name)) throw new Error(`The token "${name}" would stand for itself.`);
    return expand(tokens, value, [...trail, name]);
  });
}

/** The colour that a value stands for under the skin in effect, if it is one. */
export function colorOf({ skin }: Swatches, value: string): string | undefined {
  try {
    const color = value.replace(TOKEN, (_, name: string) => skin?.token(name) ?? '');
    return CSS.supports('color', color) ? color : undefined;
  } catch {
    // The token names one that is missing, or itself.
    return undefined;
  }
}

function setToken(skin: OpenSkin, name: string, text: string | undefined): void {
  const { model, session } = skin;
  const isUsed = (): boolean =>
    session.files.some((file) => new RegExp(`\\$${name}(?![\\w-])`, 'i').test(file.text));
  if (text !== undefined) expand(model.merged('tokens'), text, [name]);
  else if (!model.table('tokens', 'bases').has(name) && isUsed())
    throw new Error(`$${name} is in use, so it cannot be removed.`);
  setEntry(skin, 'tokens', name, text);
}

function baseRow(skin: OpenSkin): TemplateResult {
  const base = textOf(memberOf(skin.model.own, 'extends')) ?? 'default';
  return captioned(
    'skin extends',
    field({
      label: 'Skin extends',
      type: { keywords: ['light', 'high-contrast', 'pixel'], parse: String },
      value: base === 'default' ? undefined : base,
      isDisabled: skin.session.isLocked,
      onChange: (name = 'default') =>
        skin.edit('Set the base skin', () => setJson(skin.file, ['extends'], name)),
    }),
  );
}

export function tokenList(skin: OpenSkin, swatches: Swatches): TemplateResult {
  const { model, session } = skin;
  const [bases, own] = [model.table('tokens', 'bases'), model.table('tokens', 'own')];
  const tokens = model.merged('tokens');
  const isDisabled = session.isLocked;
  const row = ([name, text]: [string, string]): TemplateResult => {
    const isColor = !!colorOf(swatches, text);
    const parse = (input: unknown): unknown => {
      // The bases' styles rely on it, and one wrong value would keep the whole skin from applying.
      if (colorOf(swatches, bases.get(name) ?? '') && !colorOf(swatches, String(input)))
        throw new Error('Expected a CSS colour, such as "#e5484d", or a token that is one.');
      return input;
    };
    return valueRow(name, 'Inherited', {
      label: `Token ${name}`,
      type: isColor ? { kind: 'color', parse } : undefined,
      value: own.get(name),
      placeholder: bases.get(name),
      isDisabled,
      resolveColor: (value) => colorOf(swatches, value),
      onChange: (value, gesture) =>
        skin.edit('Set token', () => setToken(skin, name, value), { gesture }),
    });
  };
  const add = (wanted: string | undefined): void => {
    if (wanted === undefined) return;
    const name = checkName(wanted.replace(/^\$/, '')).toLowerCase();
    if (tokens.has(name)) throw new Error(`There is a token called "${name}" already.`);
    skin.edit('New token', () => setToken(skin, name, '#ffffff'));
  };
  return html`<section>
    ${baseRow(skin)}
    <div class="value">
      <span class="caption">new token</span>
      ${field({ label: 'New token', value: undefined, placeholder: 'name', isDisabled, onChange: add })}
    </div>
    ${repeat(
      [...tokens].sort(([a], [b]) => Number(bases.has(a)) - Number(bases.has(b))),
      ([name]) => name,
      row,
    )}
  </section>`;
}
