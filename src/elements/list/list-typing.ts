import { typedCharacter } from '../../browser/input/typed-character.js';
import { toText } from '../../core/data/formats.js';
import { isNameable } from '../../core/data/path.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import type { ActionInput, InputProcessor } from '../../core/input/processor.js';
import type { ListSelection } from '../../core/list/list-selection.js';
import { type Searchable, TypeAhead } from '../../core/list/type-ahead.js';
import { isOperable } from '../../core/tree/ancestry.js';
import { contentOf, templateOf } from '../base/templates.js';
import type { WidgetCore } from '../base/widget-core.js';
import type { HudLabel } from '../label/hud-label.js';
import type { ListRows } from './list-rows.js';
import { valuesOf } from './list-values.js';
import { USUAL_FIELDS } from './presenter.js';

const LETTER_KEYS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `key:Key${letter}`);
const DIGIT_KEYS = Array.from('0123456789', (digit) => `key:Digit${digit}`);

/** The fields of `Item` that a template shows as text. */
function fieldsShownBy(template: Element | undefined): string[] {
  const elements = template ? contentOf(template).querySelectorAll<HudLabel>('*') : [];
  const sources = [...elements].map(
    (text) => text.markup ?? text.getAttribute('markup') ?? text.getAttribute('bind-text'),
  );
  return [...sources.join().matchAll(/\bItem:([^|>(,\s]+)/gi)]
    .map(([, field]) => field!)
    .filter((field) => field.split('.').every(isNameable));
}

/**
 * The keys that a list reads as characters: type-ahead, and Control+A. A first letter that stands
 * for an action that somebody takes is theirs. The letters after it belong to the search.
 */
export class ListTyping implements InputProcessor {
  readonly actions = [...LETTER_KEYS, ...DIGIT_KEYS, 'key:Space'];
  readonly early = true;
  readonly #search = new TypeAhead();
  /** Whether the key that is going down was taken for the search. */
  #hasClaimed = false;

  constructor(
    private readonly core: WidgetCore,
    private readonly rows: () => ListRows,
    private readonly selection: ListSelection,
  ) {
    core.element.addEventListener('keydown', (event) => this.#onKey(event));
  }

  onAction({ action, phase, player }: ActionInput): boolean {
    if (phase !== 'press' || !this.#isListening(player)) return false;
    if (!this.#search.isUnderWay(performance.now())) return false;
    // Space chooses the row that was found, unless some row's text goes on with a space.
    this.#hasClaimed =
      action !== 'key:Space' ||
      this.#search.continues(' ', this.selection.cursor, this.#searchable());
    return this.#hasClaimed;
  }

  #isListening(player: number): boolean {
    const { node } = this.core;
    const hasRows = this.rows().model.view.count > 0 && valuesOf(this.core).selection !== 'none';
    return hasRows && node.states.includes(`player-${player}`) && isOperable(node, player);
  }

  #onKey(event: KeyboardEvent): void {
    const { core, selection } = this;
    const { key } = event;
    const isFree = this.#hasClaimed || !event.defaultPrevented;
    const player = core.scope.stage?.input.devices.held.playerOf(KEYBOARD) ?? 0;
    this.#hasClaimed = false;
    if (!isFree) this.#search.reset();
    if (!isFree || event.repeat || !/^.$/u.test(key) || !this.#isListening(player)) return;
    const { selection: mode, typeAhead } = valuesOf(core);
    if (typedCharacter(event) === undefined) {
      if (event.altKey || key.toLowerCase() !== 'a' || mode !== 'multiple') return;
      event.preventDefault();
      selection.selectAll(player);
    } else if (typeAhead !== 'none') {
      const from = selection.current?.index ?? -1;
      const found = core.attempt('type-ahead', () =>
        this.#search.type(key, performance.now(), from, this.#searchable()),
      );
      if (found === undefined) return;
      event.preventDefault();
      selection.moveTo(found, player);
    }
  }

  /** It searches the field that `type-ahead` names, or else the first that shows a text. */
  #searchable(): Searchable {
    const { core } = this;
    const { model, content } = this.rows();
    const { view } = model;
    const { typeAhead } = valuesOf(core);
    const ofColumns = content.table.columns.flatMap((column) => [
      ...(column.field ? [column.field] : []),
      ...fieldsShownBy(templateOf(column)),
    ]);
    const fields = typeAhead
      ? [typeAhead]
      : [...ofColumns, ...fieldsShownBy(templateOf(core.element)), ...USUAL_FIELDS];
    const readers = fields.map((field) => model.readerOf(field));
    const sample = view.at(this.selection.cursor);
    const read = readers.find((reader) => typeof reader(sample) === 'string') ?? readers[0]!;
    return { count: view.count, textAt: (index) => toText(read(view.at(index))) };
  }
}
