import { missingCode } from '../../browser/missing-code.js';
import { inContext } from '../../core/errors.js';
import type { PartClass } from '../../core/parts/part.js';
import type { ElementCore } from './element-core.js';
import { trackLoad } from './loads.js';
import { addPart, getPart, hasPart, removePart } from './parts.js';
import { retryWhenOnline } from './retries.js';

/** A part that a widget has for as long as any of some properties is set. */
interface Ability {
  readonly properties: readonly string[];
  /** Its code is fetched when a page first uses it. */
  readonly load: () => Promise<PartClass>;
}

interface AbilityPart {
  /** One of its ability's properties has another value. */
  propertiesChanged?(): void;
}

const ABILITIES: readonly Ability[] = [
  {
    properties: ['tooltip', 'tooltipTemplate'],
    load: async () => (await import('../tooltip/tooltip-part.js')).TooltipPart,
  },
  {
    properties: ['contextMenu'],
    load: async () => (await import('../menu/context-menu-part.js')).ContextMenuPart,
  },
  {
    properties: ['dragType', 'dropAccepts'],
    load: async () => (await import('../drag/drag-part.js')).DragPart,
  },
];

const byProperty = new Map(
  ABILITIES.flatMap((ability) => ability.properties.map((name) => [name, ability] as const)),
);
const loaded = new Map<Ability, PartClass>();

function isWanted({ values }: ElementCore, { properties }: Ability): boolean {
  return properties.some((name) => !!values.current[name]);
}

function apply(core: ElementCore, ability: Ability, type: PartClass): void {
  if (!isWanted(core, ability)) removePart(core.element, type);
  else if (!hasPart(core.element, type)) addPart(core.element, type);
  else (getPart(core.element, type) as AbilityPart).propertiesChanged?.();
}

/** Hands over the part that goes with a property, so that it need not be fetched. */
export function provideAbility(property: string, type: PartClass): void {
  loaded.set(byProperty.get(property)!, type);
}

/** Adds or removes the part, if any, that goes with a property which has changed. */
export function followAbility(core: ElementCore, property: string): void {
  const ability = byProperty.get(property);
  if (!ability) return;
  const known = loaded.get(ability);
  if (known) {
    apply(core, ability, known);
  } else if (isWanted(core, ability)) {
    const loading = ability
      .load()
      .catch(missingCode('it'))
      .then((type) => {
        loaded.set(ability, type);
        apply(core, ability, type);
      });
    const fail = (thrown: unknown): void => {
      core.report(inContext(core.declaration(property).attribute, thrown));
      retryWhenOnline(core, () => followAbility(core, property), ability);
    };
    trackLoad(core.element, loading.catch(fail));
  }
}
