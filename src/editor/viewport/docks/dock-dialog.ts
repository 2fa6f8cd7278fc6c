import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { attributeOf } from '../../document/scene-tree.js';
import type { Placed } from '../../geometry/placed.js';
import { type Face, FACES } from '../../geometry/plane.js';
import { nameOf } from '../../hierarchy/kinds.js';
import type { Board } from '../board.js';
import { choice } from '../controls.js';
import { dock, targetsFor, titleOf, undock } from './docking.js';

const FACE_CHOICES = Object.fromEntries(FACES.map((face) => [face, face]));

/** Makes and removes the docks of the selected widget without a pointer. */
export class DockDialog {
  readonly #dialog = createRef<HTMLDialogElement>();
  #isOpen = false;
  #draft = { own: 'left' as Face, target: 0, face: 'left' as Face, isFlush: false };
  #refusal: string | undefined;

  constructor(private readonly board: Board) {}

  get canOpen(): boolean {
    return this.board.session.mode === 'edit' && this.board.subjects.length > 0;
  }

  async open(): Promise<void> {
    this.#isOpen = true;
    this.#change({ target: 0 });
    await this.board.host.updateComplete;
    this.#dialog.value?.showModal();
  }

  render(): TemplateResult {
    const placed = this.#isOpen ? this.board.subjects.at(-1) : undefined;
    return html`
      <dialog
        ${ref(this.#dialog)}
        aria-label="Docks"
        @close=${() => (this.#isOpen = this.#dialog.value!.open)}
        @keydown=${(event: Event) => event.stopPropagation()}
      >
        ${placed ? this.#renderForm(placed) : nothing}
      </dialog>
    `;
  }

  #renderForm(placed: Placed): TemplateResult {
    const { own, target, face, isFlush } = this.#draft;
    const targets = targetsFor(this.board, placed);
    const titles = Object.fromEntries(targets.map((each, index) => [index, titleOf(each)]));
    const submit = (event: Event): void => {
      event.preventDefault();
      this.#refusal = dock(this.board, { placed, own, target: targets[target]!, face, isFlush });
      if (!this.#refusal) this.#dialog.value!.close();
      this.board.host.requestUpdate();
    };
    return html`
      <form @submit=${submit}>
        <h2>Docks of ${nameOf(placed.node)}</h2>
        <div class="row">
          Its
          ${choice('Face to dock', FACE_CHOICES, own, (to) => this.#change({ own: to as Face }))} to
          ${choice('Target', titles, String(target), (to) => this.#change({ target: Number(to) }))}
          ${choice("Target's face", FACE_CHOICES, face, (to) => this.#change({ face: to as Face }))}
        </div>
        <div class="row">
          <label class="row grows">
            <input
              type="checkbox"
              .checked=${isFlush}
              @change=${() => this.#change({ isFlush: !isFlush })}
            />
            Move it to the face
          </label>
          <button class="primary">Dock</button>
          <button type="button" @click=${() => this.#dialog.value!.close()}>Close</button>
        </div>
        ${this.#refusal ? html`<p class="refusal" role="alert">${this.#refusal}</p>` : nothing}
        ${FACES.map((each) => this.#renderDock(placed, each))}
      </form>
    `;
  }

  #renderDock(placed: Placed, face: Face): TemplateResult | typeof nothing {
    const written = attributeOf(placed.node, `dock-${face}`);
    if (written === undefined) return nothing;
    const remove = (): void => {
      this.#dialog.value!.querySelector('select')!.focus();
      undock(this.board, placed, face);
    };
    return html`
      <div class="row">
        <span class="grows">${face}: ${written}</span>
        <button type="button" aria-label="Remove the ${face} dock" @click=${remove}>Remove</button>
      </div>
    `;
  }

  #change(changes: object): void {
    this.#draft = { ...this.#draft, ...changes };
    this.#refusal = undefined;
    this.board.host.requestUpdate();
  }
}
