import { toText } from '../data/formats.js';
import type { Reference } from '../data/reference.js';
import { readReference } from '../data/watch.js';
import { HudError } from '../errors.js';
import {
  type Content,
  type IsolateEdge,
  normalizeNewlines,
  OBJECT_CHARACTER,
  type Picture,
  type Span,
} from './content.js';
import type { TextHost } from './host.js';
import {
  type MarkupNode,
  markupTooLong,
  MAX_MARKUP_LENGTH,
  parseMarkup,
  tagError,
} from './markup.js';
import { type Attributes, baseStyle, type SpanStyle, withAttributes } from './style.js';

const MAX_NESTING = 256;

/** The styles and attributes that are open. Those of a trusted value end with the value. */
interface Scope {
  /** Outermost first, and never empty. */
  readonly styles: SpanStyle[];
  attributes: Attributes;
  /** How many styles and trusted values lie round the first style. */
  readonly depth: number;
}

/** Turns markup into content, once. A wrong tag shows nothing, and the rest still shows. */
export class ContentReader {
  /** Every store value that was asked for. */
  readonly references: Reference[] = [];
  /** The first mistake. Damaged markup may hold thousands, and the others often follow from it. */
  mistake: HudError | undefined;

  #text = '';
  #trustedLength = 0;
  readonly #spans: Span[] = [];
  readonly #isolates: IsolateEdge[] = [];

  constructor(private readonly host: TextHost) {}

  /** Throws only when the markup is too long or too deep to show at all. */
  read(nodes: readonly MarkupNode[]): Content {
    this.#readNodes(nodes, { styles: [baseStyle(this.host)], attributes: {}, depth: 0 });
    return { text: this.#text, spans: this.#spans, isolates: this.#isolates };
  }

  #readNodes(nodes: readonly MarkupNode[], scope: Scope): void {
    for (const node of nodes) {
      try {
        this.#readNode(node, scope);
      } catch (thrown) {
        const isFatal = thrown instanceof HudError && thrown.code === 'limit-exceeded';
        if (isFatal || node.kind === 'text') throw thrown;
        this.mistake ??= tagError(node.source, thrown);
      }
    }
  }

  #readNode(node: MarkupNode, scope: Scope): void {
    const { host } = this;
    switch (node.kind) {
      case 'text':
        this.#add(node.text, scope);
        return;
      case 'value':
        this.#addValue(node.reference, scope);
        return;
      case 'image':
        this.#add(OBJECT_CHARACTER, scope, { sprite: host.findSprite(node.name) });
        return;
      case 'prompt': {
        const prompt = host.findPrompt(node.name);
        const { sprite, states = [] } = prompt;
        const cap = sprite ? undefined : host.skin.look({ styles: ['prompt'], states });
        this.#add(OBJECT_CHARACTER, scope, { ...prompt, cap });
        return;
      }
      case 'style':
        checkNesting(scope);
        // An unknown style is opened too, so that its end does not close another.
        scope.styles.push({ ...scope.styles.at(-1)!, ...host.skin.valuesOf(node.name) });
        if (!host.skin.hasStyle(node.name)) throw host.skin.unknownStyle(node.name);
        return;
      case 'style-end':
        if (scope.styles.length === 1) {
          throw new HudError('invalid-markup', 'no style is open here. Remove the tag.');
        }
        scope.styles.pop();
        return;
      case 'attribute':
        scope.attributes = { ...scope.attributes, [node.name]: node.on };
        return;
      case 'mistake':
        throw node.cause;
    }
  }

  #addValue(reference: Reference, scope: Scope): void {
    const { host } = this;
    this.references.push(reference);
    const value = readReference(host.sources, reference, host.locale);
    const sprite = host.toSprite(value);
    if (sprite) {
      this.#add(OBJECT_CHARACTER, scope, { sprite });
      return;
    }
    const text = toText(value);
    this.#isolates.push({ at: this.#text.length, opens: true });
    if (reference.formats.some(({ name }) => name === 'markup')) this.#addTrusted(text, scope);
    else this.#add(text, scope);
    this.#isolates.push({ at: this.#text.length, opens: false });
  }

  #addTrusted(markup: string, scope: Scope): void {
    checkNesting(scope);
    // Values that each name another several times would otherwise grow without bound.
    this.#trustedLength += markup.length;
    if (this.#trustedLength > MAX_MARKUP_LENGTH) throw markupTooLong();
    const { styles, attributes, depth } = scope;
    const inner = { styles: styles.slice(-1), attributes, depth: depth + styles.length };
    this.#readNodes(parseMarkup(markup), inner);
  }

  #add(source: string, { styles, attributes }: Scope, picture?: Picture): void {
    if (!source) return;
    if (this.#text.length + source.length > MAX_MARKUP_LENGTH) throw markupTooLong();
    const text = normalizeNewlines(source);
    const style = withAttributes(styles.at(-1)!, attributes, this.host.skin);
    this.#spans.push({ text, start: this.#text.length, style, picture });
    this.#text += text;
  }
}

function checkNesting({ styles, depth }: Scope): void {
  if (depth + styles.length <= MAX_NESTING) return;
  const remedy = 'End each style with <Styles:/>, and let no |markup value name itself.';
  throw new HudError('limit-exceeded', `the markup nests over ${MAX_NESTING} deep. ${remedy}`);
}
