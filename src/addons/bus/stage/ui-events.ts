import type { HudStage, HudWidget } from '../../../index.js';
import type { Bus } from '../bus.js';

/** A widget, with the properties that some kinds have. */
type AnyWidget = HudWidget & Record<string, unknown>;

/** By shape, because to import the class would bring Lit into the game's worker. */
function isWidget(target: EventTarget): target is AnyWidget {
  return 'requestPaint' in target;
}

/** The property that is a widget's value to its user. */
export function valueNameOf(widget: Element): string | undefined {
  return ['checked', 'selected', 'value'].find((name) => name in widget);
}

/** Who did something to what. Every row of a list has the same ids, so its place goes with them. */
function sourceOf(widget: AnyWidget, event: Event): object {
  const row = widget.stores.get('Row')?.get('index');
  const player = (event as { player?: number }).player ?? 0;
  return { id: widget.id, player, ...(row === undefined ? {} : { row }) };
}

/** Publishes what players do on a stage, until `signal` aborts. */
export function publishEvents(stage: HudStage, bus: Bus, signal: AbortSignal): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type], widgets: AnyWidget[]) => void,
  ): void =>
    stage.addEventListener(type, (event) => handle(event, event.composedPath().filter(isWidget)), {
      signal,
    });

  on('click', (event, [widget]) => {
    const action = typeof widget?.action === 'string' ? widget.action : '';
    if (!widget || !(widget.id || action)) return;
    bus.publish('ui:action', { ...sourceOf(widget, event), action: action || 'click' });
  });

  on('hud-activate', (event, [list]) => {
    const { index: row, key } = event;
    if (list?.id)
      bus.publish('ui:action', { ...sourceOf(list, event), action: 'activate', row, key });
  });

  on('input', (event, [control, ...around]) => {
    const isToggle = control?.localName === 'hud-toggle';
    const group = isToggle && around.find(({ localName }) => localName === 'hud-toggle-group');
    for (const widget of [control, group]) {
      if (!widget || !widget.id) continue;
      const value = widget[valueNameOf(widget) ?? 'value'];
      bus.publish('ui:value_changed', { ...sourceOf(widget, event), value });
    }
  });

  on('hud-action', (event) => {
    const { action, phase, player, device, handledBy, defaultPrevented } = event;
    const isHandled = defaultPrevented || !!handledBy;
    bus.publish('ui:input', { action, phase, player, device, isHandled });
  });
}
