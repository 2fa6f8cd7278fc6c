import { formatElement, setAttributes } from '../document/attribute-edits.js';
import { move } from '../document/element-edits.js';
import { attributeOf, isWithin, type SceneNode } from '../document/scene-tree.js';
import type { Session } from '../session/session.js';
import { put } from './add-and-remove.js';
import { IdScopes } from './id-scopes.js';
import { holdersOf, isWidget, laysOut, nameOf } from './kinds.js';
import { claimId, idsIn, stemOf } from './new-id.js';
import { redirect, type Reference, referencesFrom } from './references.js';
import { describeReference } from './rename.js';
import { restructure } from './restructure.js';

/** What says where one copy is and whether it shows, and so belongs to the instance. */
const PLACING =
  /^(bind-)?(x|y|z|anchor|origin|relative-to|dock-\w+|grow|shrink|basis|margin|align-self|column|row|slot|hidden)$/;
const FAR_DOCKS = { width: 'dock-right', height: 'dock-bottom' };

type Attributes = Record<string, string | undefined>;

/** Shares a widget's attributes between it and the instance that takes its place. */
function share(node: SceneNode, scopes: IdScopes): { inner: Attributes; outer: Attributes } {
  const [inner, outer]: [Attributes, Attributes] = [{}, {}];
  const inward = referencesFrom(node).filter((each) => isWithin(scopes.find(each), node));
  for (const [name, { value }] of node.attributes) {
    if (!PLACING.test(name) || inward.some(({ attribute }) => attribute === name)) continue;
    outer[name] = value;
    inner[name] = undefined;
  }
  // A size that comes from outside is now given to the instance, which the widget fills.
  for (const [size, dock] of Object.entries(FAR_DOCKS)) {
    const value = attributeOf(node, size) ?? 'auto';
    if (value.includes('%')) outer[size] = value;
    const isStretched = value === 'auto' && (dock in outer || laysOut(node.parent));
    if (value.includes('%') || isStretched) inner[size] = '100%';
  }
  return { inner, outer };
}

export function canBePrefab({ tag }: SceneNode): boolean {
  return isWidget(tag) && !holdersOf(tag) && !['hud-scene', 'hud-menu'].includes(tag);
}

/** Moves a widget into a new `<template>`, and puts an instance of that where it was. */
export function makePrefab(session: Session, node: SceneNode): boolean {
  const done = `Made a prefab of "${nameOf(node)}". Place more from the palette.`;
  return restructure(session, { label: 'Make prefab', done }, (file) => {
    const scopes = new IdScopes(file.tree);
    const outside = scopes.references.filter(
      (each) => !isWithin(each.from, node) && isWithin(scopes.find(each), node),
    );
    const intruder = outside.find((each) => scopes.find(each) !== node);
    if (intruder) {
      const cause = `${describeReference(intruder)} names "${intruder.id}"`;
      throw new Error(`Nothing outside a prefab can see into it, but ${cause}.`);
    }

    const taken = idsIn(file);
    const stem = attributeOf(node, 'id') ?? stemOf(node.tag);
    const [template, id] = [claimId(`${stem}-prefab`, taken), claimId(`${stem}-instance`, taken)];
    const { inner, outer } = share(node, scopes);
    const toInstance = (each: Reference) => (scopes.find(each) === node ? id : undefined);
    file.apply([
      ...setAttributes(file, node, inner),
      ...[...new Set(outside.map(({ from }) => from))].flatMap((from) =>
        setAttributes(file, from, redirect(from, toInstance)),
      ),
    ]);

    const now = (): SceneNode => file.node(node.key)!;
    const markup = formatElement('hud-instance', { id, template, ...outer });
    const [instance] = put(file, { parent: now().parent, before: now() }, [markup]);
    const top = { parent: file.root, before: (file.root?.children ?? file.tree.roots)[0] };
    const [holder] = put(file, top, [formatElement('template', { id: template })]);
    move(file, [now()], { parent: holder });
    session.select([instance!.key]);
    return [node.key];
  });
}
