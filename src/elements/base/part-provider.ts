import { type AnyClass, Part, type PartClass } from '../../core/parts/part.js';
import { forEachIn } from '../../core/tree/ancestry.js';
import { connectedStages } from '../scope/stage-services.js';
import { addPart, partProviders, removePart } from './parts.js';
import { elementOf, widgetCoreOf } from './widget-core.js';

/**
 * Gives a part to every widget of a class that is in a scene, now or later. Returns the function
 * that takes them all away again.
 */
export function addPartToAll(widgetType: AnyClass<HTMLElement>, type: PartClass): () => void {
  if (
    typeof widgetType !== 'function' ||
    typeof type !== 'function' ||
    !(type.prototype instanceof Part)
  ) {
    throw new TypeError("addPartToAll() takes a widget's class, and a class that extends Part.");
  }
  const served = new WeakSet<object>();
  // A part lives as long as its owner, so these keep nothing alive.
  const given = new Set<WeakRef<Part>>();
  const collected = new FinalizationRegistry<WeakRef<Part>>((entry) => given.delete(entry));

  const provide = (widget: object): void => {
    if (!(widget instanceof widgetType) || served.has(widget)) return;
    served.add(widget);
    widgetCoreOf(widget)!.attempt('addPartToAll()', () => {
      const part = addPart(widget, type);
      const entry = new WeakRef(part);
      given.add(entry);
      collected.register(part, entry);
    });
  };

  partProviders.add(provide);
  for (const stage of connectedStages) {
    stage.update();
    for (const { root } of stage.pipeline.scenes.all) {
      forEachIn(root, (node) => provide(elementOf(node)));
    }
  }
  return () => {
    partProviders.delete(provide);
    for (const entry of given) {
      const part = entry.deref();
      if (part?.owner) removePart(part.owner, part);
    }
    given.clear();
  };
}
