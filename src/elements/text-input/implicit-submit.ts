import { isDisabled } from '../../core/tree/ancestry.js';
import { widgetCoreOf } from '../base/widget-core.js';
import { type FormButton, formOf } from '../button/form-actions.js';
import { fireClick } from '../events.js';

/** What Enter does in a field: it clicks the form's first submit button, or else submits the form. */
export function submitImplicitly(form: HTMLFormElement, player: number): void {
  const root = form.getRootNode() as ParentNode;
  const button = [...root.querySelectorAll<FormButton>('hud-button')].find(
    (candidate) => candidate.type === 'submit' && formOf(candidate) === form,
  );
  const core = widgetCoreOf(button);
  core?.scope.stage?.update();
  if (!core) form.requestSubmit();
  else if (!isDisabled(core.node)) fireClick(core.element, player);
}
