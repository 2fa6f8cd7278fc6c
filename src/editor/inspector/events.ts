import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { formatElement } from '../document/attribute-edits.js';
import { childrenOf, type SceneNode } from '../document/scene-tree.js';
import { indented } from '../palette/add-entry.js';
import { addButton, card, emptyElement, rowsFor } from './cards.js';
import { declarationOf, declarationsOf } from './groups.js';
import type { Inspection } from './rows.js';

/** The properties that always show. The others are under More. */
const USUAL: Readonly<Record<string, readonly string[]>> = {
  'hud-on': ['event', 'action', 'keys'],
  'hud-do': ['command', 'target', 'value'],
};

function usualTrigger(node: SceneNode) {
  if (node.tag === 'hud-scene') return { action: 'cancel' };
  if (node.tag === 'hud-list') return { event: 'hud-activate' };
  return { event: declarationOf(node, 'write-on') ? 'change' : 'click' };
}

function settingsOf(inspection: Inspection, node: SceneNode): TemplateResult {
  const usual = USUAL[node.tag]!;
  const others = declarationsOf(node.tag)
    .map(({ attribute }) => attribute)
    .filter((name) => !usual.includes(name));
  const written = others.filter((name) => node.attributes.has(name));
  return html`${rowsFor(inspection, node, usual)}
    <details class="more">
      <summary>${['More', written.join(', ')].filter(Boolean).join(': ')}</summary>
      ${rowsFor(inspection, node, others)}
    </details>`;
}

function listener(inspection: Inspection, node: SceneNode): TemplateResult {
  const step = (each: SceneNode) =>
    card(inspection, { node: each, noun: 'Step' }, settingsOf(inspection, each));
  return card(
    inspection,
    { node, noun: 'Event' },
    html`${settingsOf(inspection, node)}
    ${repeat(childrenOf(node, 'hud-do'), ({ key }) => key, step)}
    ${addButton(inspection, node, 'step', emptyElement('hud-do', {}))}`,
  );
}

/** A widget's `<hud-on>`s, each with its `<hud-do>` steps. */
export function eventsOf(inspection: Inspection, node: SceneNode): TemplateResult {
  const { file } = inspection.session;
  const markup = (): string =>
    formatElement('hud-on', usualTrigger(node), indented(file, ['', '\t<hud-do></hud-do>', '']));
  return html`${repeat(
    childrenOf(node, 'hud-on'),
    ({ key }) => key,
    (each) => listener(inspection, each),
  )}
  ${addButton(inspection, node, 'event', markup)}`;
}
