import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { HudImage, propertiesOf, type PropertyType } from '../../index.js';
import { sentenceOf } from '../fields/field-options.js';
import { field } from '../fields/field.js';
import type { OpenSkin } from './open-skin.js';
import type { Inherited, StylePart } from './skin-model.js';
import { checkName, renameStyle } from './style-edits.js';
import { COLOR_KEYS, COMMON_STATES, STEPS, STYLE_KEYS } from './style-keys.js';
import { SAMPLE_NAMES, sampleFor, type Swatches } from './swatches.js';
import { colorOf } from './token-list.js';
import { setBaseStyle, setStyleValue, writeKey } from './value-edits.js';
import { captioned, valueRow } from './value-row.js';

/** One style: its name and base, the picture of each state, and the values of the chosen part. */
export class StyleEditor {
  #name = 'button';
  #part: StylePart = {};
  #sample: string | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly skin: OpenSkin,
    private readonly swatches: Swatches,
  ) {}

  /** The chosen style, in lower case. */
  get name(): string {
    return this.skin.model.versionsOf(this.#name).length > 0 ? this.#name : 'button';
  }

  choose(name: string): void {
    this.#name = name.toLowerCase();
    this.#sample = undefined;
    this.#choosePart({});
  }

  /** `between` goes under the pictures. */
  render(between: unknown): TemplateResult {
    const groups = Object.entries(STYLE_KEYS).map(
      ([heading, keys]) =>
        html`<section>
          <h3>${heading}</h3>
          ${Object.entries(keys).map(([key, example]) => this.#renderKey(key, example))}
        </section>`,
    );
    return html`${this.#renderStates()} ${between}
      <section>${this.#renderIdentity()} ${this.#renderPart()} ${this.#renderPartBase()}</section>
      ${groups}`;
  }

  #choosePart(part: StylePart): void {
    this.#part = part;
    this.host.requestUpdate();
  }

  #renderIdentity(): TemplateResult {
    const { skin, name } = this;
    const { model, session } = skin;
    const [own, bases] = [model.ownVersionOf(name), model.baseVersionsOf(name)];
    const rename = (wanted: string | undefined): void =>
      skin.edit('Rename style', () => (this.#name = renameStyle(skin, name, wanted)));
    return html`
      ${captioned(
        'name',
        field({
          label: 'Style name',
          value: bases.length > 0 ? name : own!.name,
          isDisabled: bases.length > 0 || session.isLocked,
          onChange: rename,
        }),
      )}
      ${valueRow('extends', 'The style that it starts from', {
        label: 'Style extends',
        type: { keywords: model.names.filter((each) => each !== name), parse: String },
        value: own && model.lastOf([own], 'extends'),
        placeholder: model.lastOf(bases, 'extends') ?? 'nothing',
        isDisabled: session.isLocked,
        onChange: (base) => skin.edit('Set extends', () => setBaseStyle(skin, name, base)),
      })}
    `;
  }

  #renderStates(): TemplateResult {
    const { name, swatches } = this;
    const { model } = this.skin;
    const { piece, state: chosen } = this.#part;
    const named = new Set([...model.statesOf(name, piece), ...(chosen ? [chosen] : [])]);
    const states = [undefined, ...named];
    swatches.show({ style: name, sample: this.#sample ?? sampleFor(model, name), states });
    const isSet = (state: string | undefined): boolean =>
      Object.keys(model.ownLayerOf(name, { piece, state })?.data ?? {}).some(
        (key) => !/^(guid|states|pieces)$/i.test(key),
      );
    const choice = (state: string | undefined): TemplateResult =>
      html`<label>
        <input
          type="radio"
          name="state"
          .checked=${live(state === chosen)}
          @change=${() => this.#choosePart({ piece, state })}
        />
        <span class=${isSet(state) ? 'set' : ''}>${state ?? 'normal'}</span>
      </label>`;
    return html`<div class="states">
      <div class="swatches">
        ${swatches.stage}
        <div role="radiogroup" aria-label="State to edit">${states.map(choice)}</div>
      </div>
    </div>`;
  }

  /** A state or a piece is in the file only once it has a value, so naming one only chooses it. */
  #renderPart(): TemplateResult {
    const { model } = this.skin;
    const partField = (
      kind: keyof StylePart,
      placeholder: string,
      known: string[],
    ): TemplateResult =>
      field({
        label: `Name of the ${kind} to edit`,
        value: this.#part[kind],
        placeholder,
        suggestions: () => [...new Set(known)],
        onChange: (text) => {
          const isWhole = text === undefined || text === placeholder;
          const chosen = isWhole ? undefined : checkName(text).toLowerCase();
          this.#choosePart({ ...this.#part, [kind]: chosen });
        },
      });
    const pieces = model.piecesOf(this.name);
    const { piece, state } = this.#part;
    const chip = (each: string): TemplateResult =>
      html`<button
        aria-label="Piece ${each}"
        aria-pressed=${each === piece}
        @click=${() => this.#choosePart({ state, piece: each === piece ? undefined : each })}
      >
        ${each}
      </button>`;
    const sample = field({
      label: 'Preview on',
      type: { keywords: SAMPLE_NAMES, parse: String },
      value: this.#sample,
      placeholder: sampleFor(model, this.name),
      onChange: (tag) => {
        this.#sample = tag;
        this.host.requestUpdate();
      },
    });
    return html`
      ${captioned('preview on', sample)}
      ${captioned('state', partField('state', 'normal', [...model.statesOf(this.name), ...COMMON_STATES]))}
      ${captioned('piece', partField('piece', 'whole', pieces))}
      ${pieces.length > 0 ? html`<div class="chips">${pieces.map(chip)}</div>` : nothing}
    `;
  }

  #renderPartBase(): unknown {
    const { skin, name } = this;
    const part = this.#part;
    if (!part.piece && !part.state) return nothing;
    const own = skin.model.ownLayerOf(name, part);
    return valueRow('starts from', 'A style whose values this part takes', {
      label: 'Part extends',
      type: { keywords: skin.model.names, parse: String },
      value: own && skin.model.lastOf([own], 'extends'),
      isDisabled: skin.session.isLocked,
      onChange: (base) =>
        skin.edit('Set extends', () => writeKey(skin, name, part, 'extends', base)),
    });
  }

  /** The skin in effect judges each value, as it would in the file. */
  #typeOf(key: string): PropertyType {
    const parse = (input: unknown): unknown => {
      try {
        const overrides = { [key]: String(input) };
        if (key !== 'image') this.swatches.skin?.look({ styles: [], overrides });
        return input;
      } catch (cause) {
        throw new Error(sentenceOf(cause).replace(/^[\w-]+=".*?": /, ''), { cause });
      }
    };
    if (COLOR_KEYS.includes(key)) return { kind: 'color', parse };
    const keywords = propertiesOf(HudImage).find(({ attribute }) => attribute === key)?.type
      .keywords;
    return keywords ? { keywords, parse } : { parse };
  }

  #originOf({ from }: Inherited): string {
    if (this.skin.model.isOwn(from)) return `Inherited from "${from.name}"`;
    return `Inherited from "${from.name}" of ${from.file === 0 ? 'the default' : 'a base'} skin`;
  }

  #renderKey(key: string, example: string): TemplateResult {
    const { skin, name, swatches } = this;
    const { model } = skin;
    const part = this.#part;
    const own = model.ownLayerOf(name, part);
    const inherited = model.inherited(name, part, key);
    return valueRow(
      key,
      inherited ? this.#originOf(inherited) : `Not set. For example: ${example}`,
      {
        label: `Style ${key}`,
        type: this.#typeOf(key),
        value: own && model.lastOf([own], key),
        placeholder: inherited?.text,
        step: STEPS[key],
        isDisabled: skin.session.isLocked,
        suggestions: COLOR_KEYS.includes(key) ? () => this.#colorTokens() : undefined,
        resolveColor: (value) => colorOf(swatches, value),
        onChange: (text, gesture) =>
          skin.edit(`Set ${key}`, () => setStyleValue(skin, name, part, key, text), { gesture }),
      },
    );
  }

  #colorTokens(): string[] {
    const tokens = [...this.skin.model.merged('tokens').keys()].map((name) => `$${name}`);
    return tokens.filter((token) => colorOf(this.swatches, token));
  }
}
