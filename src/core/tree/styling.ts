import { stateEasing } from '../animation/state-easing.js';
import type { HudError } from '../errors.js';
import type { Look } from '../skin/look.js';
import type { LookRequest } from '../skin/skin.js';
import { splitWords } from '../support/basics.js';
import { forEachIn } from './ancestry.js';
import { PAINT_DIRT, POSE_DIRT, STYLE_DIRT } from './dirt.js';
import { hasBackdrop } from './floating.js';
import type { WidgetNode } from './node.js';
import type { Inherited, WidgetValues } from './widget-values.js';

/** Weakest first. Any other state is the author's own, and weaker than these. */
const RANKED_STATES = ['checked', 'selected', 'invalid', 'hover', 'focused', 'pressed', 'disabled'];
const OVERRIDES = ['background', 'color', 'font', 'radius'] as const;

type States = readonly string[];

function activeStates({ states, values, inherited }: WidgetNode): States {
  if (states.length === 0 && !values.states && !inherited.disabled) return states;
  const all = values.states ? [...splitWords(values.states), ...states] : [...states];
  if (inherited.disabled) all.push('disabled');
  return all.sort((a, b) => RANKED_STATES.indexOf(a) - RANKED_STATES.indexOf(b));
}

function styleNames({ client, values }: WidgetNode): readonly string[] {
  const { styleNames: byTag, assignedStyle } = client;
  if (!values.look && !assignedStyle) return byTag;
  return [...byTag, values.look, assignedStyle].filter((name) => !!name) as string[];
}

function overridesOf(values: WidgetValues): LookRequest['overrides'] {
  let overrides: Record<string, string | number> | undefined;
  for (const key of OVERRIDES) {
    const value = values[key];
    if (value !== undefined) (overrides ??= {})[key] = value;
  }
  if (values.pressOffset !== undefined) (overrides ??= {})['press-offset'] = values.pressOffset;
  return overrides;
}

function eased(node: WidgetNode, piece: string | undefined, look: Look, states: States): Look {
  return stateEasing.current?.look(node, piece, look, states) ?? look;
}

/** A widget's look without its states and its overrides. */
export function baseLook(node: WidgetNode): Look {
  return node.client.skin.look({ styles: styleNames(node) });
}

/** The look of a piece of a widget, such as a slider's handle, in the widget's present states. */
export function pieceLook(node: WidgetNode, piece: string): Look {
  const states = activeStates(node);
  const look = node.client.skin.look({ styles: styleNames(node), states, piece });
  return eased(node, piece, look, states);
}

function resolveLook(node: WidgetNode, states: States): Look {
  const { client, values } = node;
  const { skin } = client;
  // A popup keeps a pending skin until the end of the frame in which the real one arrives.
  if (values.look && !skin.isPending && !skin.hasStyle(values.look))
    client.report(skin.unknownStyle(values.look));
  const styles = styleNames(node);
  const overrides = overridesOf(values);
  try {
    return skin.look({ styles, states, overrides });
  } catch {
    // An override names a token that this skin lacks. The others still apply.
    const usable = Object.entries(overrides ?? {}).filter(([key, value]) => {
      try {
        return skin.look({ styles, overrides: { [key]: value } });
      } catch (error) {
        client.report(error as HudError);
        return false;
      }
    });
    return skin.look({ styles, states, overrides: Object.fromEntries(usable) });
  }
}

function resolveInherited(outer: Inherited, { disabled, lang, dir }: WidgetValues): Inherited {
  if (!disabled && !lang && !dir) return outer;
  return {
    disabled: disabled || outer.disabled,
    locale: lang || outer.locale,
    direction: dir || outer.direction,
  };
}

function sameInherited(a: Inherited, b: Inherited): boolean {
  return a.disabled === b.disabled && a.locale === b.locale && a.direction === b.direction;
}

function sameMetrics(a: Look, b: Look): boolean {
  return (
    a.padding === b.padding &&
    a.font.css === b.font.css &&
    a.letterSpacing === b.letterSpacing &&
    a.lineHeight === b.lineHeight
  );
}

/** The style phase, for one node. */
export function restyle(node: WidgetNode): void {
  const outer = (node.lift?.invoker ?? node.parent)?.inherited ?? node.scene!.pipeline.inherited;
  const inherited = resolveInherited(outer, node.values);
  if (!sameInherited(inherited, node.inherited)) {
    if (inherited.direction !== node.inherited.direction) node.invalidate('layout');
    node.inherited = inherited;
    for (const child of node.children) child.mark(STYLE_DIRT);
  }

  const previous = node.look;
  const states = activeStates(node);
  node.look = eased(node, undefined, resolveLook(node, states), states);
  if (node.look !== previous) {
    if (!sameMetrics(node.look, previous)) node.layout.invalidateContent();
    if (hasBackdrop(node.look) !== hasBackdrop(previous)) {
      for (const child of node.children) forEachIn(child, (inner) => inner.mark(STYLE_DIRT));
    }
    // The radius shapes a mask, a press nudges children, and a shadow widens what counts as in view.
    const posesDiffer = node.children.length > 0 || node.look.shadow !== previous.shadow;
    node.mark(posesDiffer ? PAINT_DIRT | POSE_DIRT : PAINT_DIRT);
  }
  node.client.restyled();
}
