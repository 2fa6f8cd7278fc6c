import { consume } from '@lit/context';
import { type CSSResultGroup, LitElement } from 'lit';
import type { Preview } from '../preview/preview.js';
import type { Session } from '../session/session.js';
import type { Topic } from '../session/topics.js';
import { controls } from './theme.js';
import { type Workbench, workbenchContext } from './workbench.js';

/**
 * A part of the editor's window. It renders again when one of its topics changes.
 *
 * @internal
 */
export abstract class EditorPanel extends LitElement {
  static override styles: CSSResultGroup = controls;

  @consume({ context: workbenchContext }) protected workbench!: Workbench;
  protected abstract readonly topics: readonly Topic[];
  #stopListening: (() => void) | undefined;

  protected get session(): Session {
    return this.workbench.session;
  }

  protected get preview(): Preview {
    return this.workbench.preview;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = this.session.topics.on(this.topics, () => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }
}
