import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { attributeOf } from '../document/scene-tree.js';
import { followDrag } from '../fields/dragging.js';
import { paceOf } from '../fields/numbers.js';
import { cssVariables } from '../shell/css-variables.js';
import { deleteChosenKeys, moveChosenKeys } from './clip-actions.js';
import type { ClipDraft } from './clip-draft.js';
import { durationOf, timeOf } from './clips.js';
import { type Mark, type Row, rowsOf } from './rows.js';
import { TimeScale } from './time-scale.js';

/** What an arrow key moves a key or the playhead by, in milliseconds. */
const NUDGE = 10;
/** The pixels that stay in sight after the playhead. */
const EDGE = 12;
const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const UPRIGHT: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The ruler, and the rows of keys beneath it. It draws in its host's shadow root. */
export class Sheet {
  readonly #scale = new TimeScale();
  /** How far the chosen keys are being dragged. The copy changes only at the end. */
  #shift = 0;
  #gesture = {};
  #revealed = 0;

  constructor(
    private readonly host: LitElement,
    private readonly draft: ClipDraft,
  ) {}

  get #ruler(): HTMLElement {
    return this.host.renderRoot.querySelector<HTMLElement>('.ruler')!;
  }

  /** Keeps what is at `clientX` in its place, or else the playhead. */
  async zoom(factor: number, clientX?: number): Promise<void> {
    const time = clientX === undefined ? this.draft.time : this.#timeAt(clientX);
    const before = this.#scale.pixels;
    this.#scale.zoom(factor);
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.#ruler.closest('.sheet')!.scrollLeft += time * (this.#scale.pixels - before);
  }

  fit(): void {
    const sheet = this.#ruler.closest('.sheet')!;
    this.#scale.fit(durationOf(this.draft.clip!), sheet.clientWidth - this.#ruler.offsetLeft);
    this.host.requestUpdate();
  }

  /** Scrolls after a playhead that has moved out of sight. */
  revealPlayhead(): void {
    if (this.#revealed === this.draft.time) return;
    this.#revealed = this.draft.time;
    const sheet = this.#ruler.closest('.sheet')!;
    const place = this.draft.time * this.#scale.pixels;
    const room = sheet.clientWidth - this.#ruler.offsetLeft - EDGE;
    sheet.scrollLeft = Math.min(Math.max(sheet.scrollLeft, place - room), place);
  }

  render(): TemplateResult {
    const { clip, time, scene, chosenKeys, workbench } = this.draft;
    const duration = durationOf(clip!);
    const { pixels, interval } = this.#scale;
    const span = this.#scale.spanFor(Math.max(duration, time));
    const ticks = Array.from({ length: span / interval }, (_, index) => index * interval);
    const inputs = [clip, chosenKeys.map(({ key }) => key).join(), this.#shift];
    const selected = workbench.session.selection.map(({ key }) => key).join();
    return html`<div class="sheet" @wheel=${this.#wheel}>
      <div
        class="rows"
        ${cssVariables({ '--pixels': pixels, '--span': span, '--interval': interval, '--time': time, '--duration': duration })}
      >
        <div class="row head">
          <span class="name">${duration} ms long</span>
          <div
            class="ruler"
            role="slider"
            tabindex="0"
            aria-label="Playhead"
            aria-valuemin="0"
            aria-valuemax=${span}
            aria-valuenow=${time}
            aria-valuetext="${time} ms"
            @pointerdown=${this.#scrub}
            @keydown=${this.#pressRuler}
          >
            ${ticks.map((tick) => html`<span class="tick">${tick}</span>`)}
            <div class="playhead"></div>
          </div>
        </div>
        ${guard([...inputs, selected], () => this.#renderRows(rowsOf(scene, clip!)))}
        <div class="playhead"></div>
      </div>
    </div>`;
  }

  #renderRows(rows: readonly Row[]): TemplateResult {
    if (rows.length === 0)
      return html`<p class="hint">Move the playhead, pose a widget, and choose Add keyframe.</p>`;
    const { session } = this.draft.workbench;
    const { selection } = session;
    const chosen = new Set(this.draft.chosenKeys);
    const isChosen = ({ keys }: Mark): boolean => keys.every((key) => chosen.has(key));
    const all = rows.flatMap(({ marks }) => marks);
    const tabStop = all.find(isChosen) ?? all[0];
    const renderRow = ({ kind, caption, note, widgets, marks }: Row): TemplateResult => {
      const selected = widgets.some((widget) => selection.includes(widget));
      return html`<div class="row ${classMap({ [kind]: true, selected })}">
        <span
          class="name"
          title=${note ? `${caption}: ${note}` : caption}
          @click=${() => session.select(widgets.map(({ key }) => key))}
        >
          <span>${caption}</span>${note ? html`<small>${note}</small>` : nothing}
        </span>
        <div class="lane" @pointerdown=${this.#pressLane}>
          ${repeat(
            marks,
            ({ id }) => id,
            (mark) => this.#renderMark(mark, isChosen(mark), mark === tabStop),
          )}
        </div>
      </div>`;
    };
    return html`<div role="group" aria-label="Keys">${rows.map(renderRow)}</div>`;
  }

  #renderMark(mark: Mark, isChosen: boolean, isTabStop: boolean): TemplateResult {
    const isRest = mark.keys.every((key) => !key.attributes.has('value'));
    const event = mark.keys.length === 1 ? attributeOf(mark.keys[0], 'event') : undefined;
    return html`<button
      class="key ${classMap({ rest: isRest && !event, cue: !!event })}"
      aria-label=${mark.label}
      title=${mark.label}
      aria-pressed=${isChosen}
      tabindex=${isTabStop ? 0 : -1}
      ${cssVariables({ '--at': mark.at + (isChosen ? this.#shift : 0) })}
      @pointerdown=${(press: PointerEvent) => this.#dragKeys(press, mark)}
      @keydown=${(press: KeyboardEvent) => void this.#pressKey(press, mark)}
      @click=${(click: MouseEvent) => click.detail === 0 && this.#choose(mark, click.shiftKey)}
      @dblclick=${() => this.draft.seek(mark.at)}
    ></button>`;
  }

  #timeAt(clientX: number): number {
    return (clientX - this.#ruler.getBoundingClientRect().left) / this.#scale.pixels;
  }

  #choose({ keys }: Mark, isAdding: boolean): void {
    const chosen = this.draft.chosenKeys;
    const others = isAdding ? chosen.filter((key) => !keys.includes(key)) : [];
    const isDropped = isAdding && chosen.length - others.length === keys.length;
    this.#gesture = {};
    this.draft.chooseKeys(isDropped ? others : [...others, ...keys]);
  }

  #isChosen({ keys }: Mark): boolean {
    return keys.every((key) => this.draft.chosenKeys.includes(key));
  }

  /** Times that a drag is drawn to: those of the keys that stay. */
  #magnets(isDraggingKeys: boolean): number[] {
    const { scene, clip, chosenKeys, time } = this.draft;
    const keys = rowsOf(scene, clip!).flatMap(({ marks }) => marks.flatMap((mark) => mark.keys));
    if (!isDraggingKeys) return keys.map(timeOf);
    return [time, ...keys.filter((key) => !chosenKeys.includes(key)).map(timeOf)];
  }

  readonly #scrub = (press: PointerEvent): void => {
    if (press.button !== 0) return;
    const magnets = this.#magnets(false);
    const move = ({ clientX, altKey }: PointerEvent): void => {
      const time = this.#timeAt(clientX);
      this.draft.seek(altKey ? time : this.#scale.snap(time, magnets));
    };
    move(press);
    followDrag(press, { move });
  };

  readonly #pressLane = (press: PointerEvent): void => {
    if (press.target !== press.currentTarget) return;
    press.preventDefault();
    this.#ruler.focus({ preventScroll: true });
    this.draft.chooseKeys([]);
    this.#scrub(press);
  };

  #dragKeys(press: PointerEvent, mark: Mark): void {
    if (press.button !== 0) return;
    if (press.shiftKey || press.ctrlKey || press.metaKey) {
      this.#choose(mark, true);
      return;
    }
    if (!this.#isChosen(mark)) this.#choose(mark, false);
    const magnets = this.#magnets(true);
    const earliest = Math.min(...this.draft.chosenKeys.map(timeOf));
    const grip = this.#timeAt(press.clientX) - mark.at;
    followDrag(press, {
      move: ({ clientX, altKey }) => {
        const time = this.#timeAt(clientX) - grip;
        const at = altKey ? Math.round(time) : this.#scale.snap(time, magnets);
        this.#shift = Math.max(at - mark.at, -earliest);
        this.host.requestUpdate();
      },
      click: () => this.#choose(mark, false),
      end: (release) => {
        const shift = this.#shift;
        this.#shift = 0;
        if (release) moveChosenKeys(this.draft, shift);
        this.host.requestUpdate();
      },
    });
  }

  readonly #pressRuler = (press: KeyboardEvent): void => {
    const { draft } = this;
    const direction = SIDEWAYS[press.key] ?? -(UPRIGHT[press.key] ?? 0);
    if (direction) draft.seek(draft.time + direction * NUDGE * paceOf(press));
    else if (press.key === 'Home') draft.seek(0);
    else if (press.key === 'End') draft.seek(durationOf(draft.clip!));
    else if (press.key === ' ') draft.workbench.session.commands.run('timeline.play');
    else return;
    press.preventDefault();
  };

  async #pressKey(press: KeyboardEvent, mark: Mark): Promise<void> {
    const { draft, host } = this;
    const [sideways, upright] = [SIDEWAYS[press.key], UPRIGHT[press.key]];
    const isDelete = press.key === 'Delete' || press.key === 'Backspace';
    if (!sideways && !upright && !isDelete) return;
    press.preventDefault();
    const buttons = (): HTMLElement[] => [...host.renderRoot.querySelectorAll<HTMLElement>('.key')];
    const marks = (): Mark[] => rowsOf(draft.scene, draft.clip!).flatMap((row) => row.marks);
    let index = marks().findIndex(({ id }) => id === mark.id);
    if (upright) {
      const next = marks()[(index += upright)];
      if (!next) return;
      if (!press.shiftKey || !this.#isChosen(next)) this.#choose(next, press.shiftKey);
    } else {
      if (!this.#isChosen(mark)) this.#choose(mark, false);
      if (sideways) moveChosenKeys(draft, sideways * NUDGE * paceOf(press), this.#gesture);
      else deleteChosenKeys(draft);
      const kept = marks().findIndex(({ id }) => id === mark.id);
      index = kept >= 0 ? kept : Math.min(index, marks().length - 1);
    }
    // A button that is moved among its siblings loses focus.
    await host.updateComplete;
    (buttons()[index] ?? this.#ruler).focus();
  }

  readonly #wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    void this.zoom(2 ** (-event.deltaY / 300), event.clientX);
  };
}
