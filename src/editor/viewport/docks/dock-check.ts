import type { HudErrorEvent, HudWidget } from '../../../index.js';
import type { AttributeChanges } from '../../document/attribute-edits.js';
import { sentenceOf } from '../../fields/field-options.js';
import { measure, type Measured } from '../../geometry/placed.js';

/** The attributes that bear on which face depends on which. */
const BEARING =
  /^(id|x|y|(min-|max-)?(width|height)|aspect-ratio|anchor|origin|relative-to|dock-\w+)$/;

/** Those that `starts` hang on: their parents and their targets, and theirs. */
function widgetsBehind(starts: readonly HudWidget[]): Map<HudWidget, Measured> {
  const found = new Map<HudWidget, Measured>();
  const pending = [...starts];
  for (let widget = pending.pop(); widget; widget = pending.pop()) {
    const measured = found.has(widget) ? undefined : measure(widget);
    if (!measured) continue;
    found.set(widget, measured);
    if (measured.parent) pending.push(measured.parent);
    pending.push(...Object.values(measured.docks).map(({ target }) => target));
  }
  return found;
}

function standInFor({ widget, parent, placesChildren }: Measured): HTMLElement {
  const container = placesChildren ? 'hud-stack' : 'hud-panel';
  const standIn = document.createElement(parent ? container : 'hud-scene');
  for (const { name, value } of widget.attributes)
    if (BEARING.test(name)) standIn.setAttribute(name, value);
  return standIn;
}

/**
 * Why the runtime would refuse some new docks, if it would. It is asked on a stage of stand-ins,
 * since the preview tells each mistake only once, and to the list of problems.
 */
export function refusalOfDock(
  widget: HudWidget,
  changes: AttributeChanges,
  target: HudWidget,
  targetId: string,
): string | undefined {
  const widgets = widgetsBehind([widget, target]);
  const standIns = new Map([...widgets].map(([live, measured]) => [live, standInFor(measured)]));
  const stage = Object.assign(document.createElement('hud-stage'), {
    clock: 'manual',
    hidden: true,
  });
  for (const [live, { parent }] of widgets)
    (parent ? standIns.get(parent)! : stage).append(standIns.get(live)!);
  standIns.get(target)!.id = targetId;

  const messages: string[] = [];
  stage.addEventListener('hud-error', (event: HudErrorEvent) => {
    event.preventDefault();
    event.stopPropagation();
    messages.push(event.error.message);
  });
  document.body.append(stage);
  stage.tick();
  const oldMistakes = messages.length;
  const standIn = standIns.get(widget)!;
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) standIn.removeAttribute(name);
    else standIn.setAttribute(name, value);
  }
  stage.tick();
  stage.remove();
  const message = messages[oldMistakes];
  return message && inEditorsWords(message);
}

/** Only the reason is kept, and elements go by their ids, since the stand-ins' tags are not the file's. */
function inEditorsWords(message: string): string {
  const reason = message.split(' is ignored: ').at(-1)!;
  return sentenceOf(
    reason.replace(/<[\w-]+(?: id="([^"]*)")?>/g, (_, id?: string) =>
      id ? `#${id}` : 'this widget',
    ),
  );
}
