import { classesOf, itemsOf, lineageOf } from './read-manifest.mjs';

/** Properties that markup can set, though they are not declared as attributes. */
const PLAIN_PROPERTIES = ['form', 'store'];

/**
 * The declarations of each tag's attributes and events, from which each framework's are made. They
 * give names and comments; the types are read from the classes, so that the two cannot disagree.
 */
export function tagTypes(manifest) {
  const classes = classesOf(manifest);
  const tags = classes.filter(({ tagName }) => tagName);
  const table = (name, typeOf) => [
    `export interface ${name} {`,
    ...tags.flatMap((tag) => [...comment(tag), `  '${tag.tagName}': ${typeOf(tag)};`]),
    '}',
  ];
  const ownEvents = ({ events = [] }) => events.map(({ name }) => name);
  const bubbling = new Set(classes.flatMap(ownEvents).filter((name) => name.startsWith('hud-')));
  const eventsOf = (tag) => ownEvents(tag).filter((name) => !bubbling.has(name));

  return [
    "import type { ElementOf, Written } from './values.js';",
    ...classes.flatMap((classDoc) => attributesOf(manifest, classDoc)),
    ...table('TagAttributes', (tag) => `${tag.name}Attributes<ElementOf<'${tag.tagName}'>>`),
    `type AnyTagEvent = ${quoted([...bubbling, 'command']).join(' | ')};`,
    ...table('TagEvents', (tag) => ['AnyTagEvent', ...quoted(eventsOf(tag))].join(' | ')),
    '',
  ].join('\n');
}

function attributesOf(manifest, classDoc) {
  const [, parent] = lineageOf(manifest, classDoc);
  const plain = itemsOf([classDoc], 'members').filter(
    ({ name, attribute }) => !attribute && PLAIN_PROPERTIES.includes(name),
  );
  return [
    `interface ${classDoc.name}Attributes<E>${parent ? ` extends ${parent.name}Attributes<E>` : ''} {`,
    ...[...itemsOf([classDoc], 'attributes'), ...plain].flatMap((item) => [
      ...comment(item),
      `  '${propNameOf(item)}'?: Written<E, '${item.fieldName ?? item.name}'>;`,
    ]),
    '}',
  ];
}

/**
 * A server can write only attributes, so a prop has its attribute's name. A function cannot be an
 * attribute, and frameworks assign a property only under the property's own name.
 */
function propNameOf({ name, fieldName }) {
  return name.startsWith('render-') ? fieldName : name;
}

function quoted(names) {
  return names.map((name) => `'${name}'`);
}

function comment({ description }) {
  return description
    ? [`  /** ${description.replace(/\s+/g, ' ').replaceAll('*/', '*\\/')} */`]
    : [];
}
