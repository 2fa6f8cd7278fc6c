import { classesOf, membersOf } from '../scripts/manifest/read-manifest.mjs';

/**
 * A tag's controls and API table, from the manifest. Storybook's own reading lists each property
 * twice, gives controls to read-only members, and buries a tag's names among the inherited ones.
 */
export function argTypesOf(manifest, tag) {
  const element = classesOf(manifest).find(({ tagName }) => tagName === tag);
  if (!element) throw new Error(`${tag} is not in the manifest. Run \`npm run manifest\`.`);

  const { attributes = [], events = [], slots = [] } = element;
  const api = membersOf(manifest, element).filter(
    (member) => !member.attribute && !member.static && !member.privacy,
  );
  const rows = [
    ...attributes.map((item) => ({ ...rowOf(item, 'attributes'), ...controlOf(item) })),
    ...api.map((item) => rowOf(item, item.kind === 'method' ? 'methods' : 'properties')),
    ...events.map((item) => rowOf(item, 'events')),
    ...slots.map((item) => rowOf(item, 'slots')),
  ];
  const ownFirst = rows.toSorted((a, b) => a.isInherited - b.isInherited);
  return Object.fromEntries(ownFirst.map(({ key, ...argType }) => [key, argType]));
}

/** A text control shows nothing for a number, which stories give to attributes such as `width`. */
export function numbersAsText({ initialArgs, argTypes }) {
  const numbers = Object.entries(initialArgs).filter(
    ([name, value]) => typeof value === 'number' && argTypes[name]?.control?.type === 'text',
  );
  return Object.fromEntries(numbers.map(([name, value]) => [name, String(value)]));
}

function rowOf({ name, description, type, default: initial, inheritedFrom }, kind) {
  return {
    // An attribute's key is its name, which is how stories write their args.
    key: kind === 'attributes' ? name : `${kind} ${name}`,
    name: name || '(default)',
    description,
    isInherited: Boolean(inheritedFrom),
    control: false,
    table: {
      category: inheritedFrom ? `inherited ${kind}` : kind,
      type: { summary: type?.text },
      defaultValue: { summary: initial },
    },
  };
}

function controlOf({ type }) {
  const members = (type?.text ?? 'string').split(' | ').filter((text) => text !== 'undefined');
  if (members.every((text) => text.startsWith("'"))) {
    return { control: { type: 'select' }, options: members.map((text) => text.slice(1, -1)) };
  }
  const plain = ['boolean', 'number'].find((name) => members.join() === name);
  return { control: { type: plain ?? 'text' } };
}
