import { writeAttribute } from '../../browser/dom.js';
import { isFocusable } from '../../core/input/focus-order.js';
import type { ControlCore } from '../base/control-core.js';
import { type FieldType, INPUT_MODES } from './field-rules.js';
import type { FieldElement } from './native-field.js';

/** The properties of a text input that its native field has to know. */
interface FieldSettings extends HTMLElement {
  readonly type: FieldType;
  readonly placeholder: string | undefined;
  readonly maxlength: number | undefined;
  readonly readonly: boolean;
}

/** HTML's own attributes, which are handed on as they are written. */
export const HANDED_ON = [
  'inputmode',
  'enterkeyhint',
  'autocapitalize',
  'autocorrect',
  'spellcheck',
];
export const RELATIONS = ['aria-labelledby', 'aria-describedby', 'aria-description'];

/** An id does not reach into a shadow root, so the field is given the words themselves. */
function textOf(widget: Element, relation: string): string | undefined {
  const root = widget.getRootNode() as Partial<Document>;
  const named = widget.getAttribute(relation)?.split(/\s+/) ?? [];
  return wordsIn(named.flatMap((id) => root.getElementById?.(id) ?? []));
}

function wordsIn(elements: Iterable<Node>): string | undefined {
  const texts = Array.from(elements, (element) => {
    const { ariaLabel, lines } = element as { ariaLabel?: string | null; lines?: string[] };
    return ariaLabel ?? (lines?.join(' ') || element.textContent);
  });
  return texts.join(' ').trim() || undefined;
}

/** Makes a native field what its widget is, to a screen reader and to a phone's keyboard. */
export function describeField(field: FieldElement, core: ControlCore): void {
  const widget = core.element as unknown as FieldSettings;
  const { node } = core;
  const { type, maxlength } = widget;
  const own = (name: string): string | undefined => widget.getAttribute(name) ?? undefined;
  const description = [
    core.shownMessage,
    textOf(widget, 'aria-describedby') ?? own('aria-description'),
  ];
  const attributes = {
    ...Object.fromEntries(HANDED_ON.map((name) => [name, own(name)])),
    // The native types for numbers and addresses do not tell where their caret is.
    type: field.localName === 'input' && type === 'password' ? type : undefined,
    inputmode: own('inputmode') ?? INPUT_MODES[type],
    autocomplete: own('autocomplete') ?? 'off',
    placeholder: widget.placeholder,
    maxlength: maxlength === undefined ? undefined : String(Math.floor(maxlength)),
    readonly: widget.readonly ? '' : undefined,
    disabled: node.inherited.disabled ? '' : undefined,
    tabindex: isFocusable(node) ? undefined : '-1',
    dir: node.inherited.direction,
    'aria-label':
      textOf(widget, 'aria-labelledby') ?? widget.ariaLabel ?? wordsIn(core.internals.labels),
    'aria-description': description.filter(Boolean).join(' ') || undefined,
  };
  for (const [name, value] of Object.entries(attributes)) writeAttribute(field, name, value);

  // With its glyphs near those that are drawn, an IME's window and a phone's handles are too.
  const { font, padding, letterSpacing } = node.look;
  const { style } = field;
  style.font = font.css;
  style.letterSpacing = `${letterSpacing}px`;
  style.padding = `${padding.top}px ${padding.right}px ${padding.bottom}px ${padding.left}px`;
  style.textAlign = core.values.current.textAlign as string;
}
