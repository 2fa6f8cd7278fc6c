import { itemsOf } from './read-manifest.mjs';

const SPELLED_LENGTH = 'number | `${number}%` | `calc(${number}% + ${number}px)`';

const code = (text) => (text ? `\`${text}\`` : '');

/** A comment as one line of Markdown. Outside code, a `<` would start a tag. */
export function prose(text = '') {
  return text
    .replace(/\s+/g, ' ')
    .replace(/`[^`]*`|</g, (found) => (found === '<' ? '&lt;' : found));
}

export function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** Keywords are given as markup writes them, and any attribute may be left out. */
function attributeType(written = 'string') {
  const text = written.replace(SPELLED_LENGTH, 'Length');
  if (/[({<]/.test(text)) return typeOf({ text: text.replace(/ \| undefined$/, '') });
  return text
    .split(' | ')
    .filter((member) => member !== 'undefined' && member !== 'null')
    .map((member) => code(literal(member)))
    .join(', ');
}

/** A value without the source code round it. */
function literal(text = '') {
  return text.replace(/^'(.*)'$|^Object\.freeze\((.*)\)$/, '$1$2');
}

function typeOf(type, fallback) {
  return code((type?.text ?? fallback)?.replace(/\s+/g, ' ').replaceAll('`', ''));
}

function signature({ name, parameters = [] }) {
  const names = parameters.map((own) => `${own.name}${own.optional || own.default ? '?' : ''}`);
  return code(`${name}(${names.join(', ')})`);
}

/** The sections for what some classes declare. One that would be empty is left out. */
export function sectionsOf(classes) {
  const members = itemsOf(classes, 'members').filter(
    (member) => !member.attribute && !member.static && !member.privacy,
  );
  const sections = [
    {
      title: 'Attributes',
      headings: ['Attribute', 'Type', 'Default'],
      items: itemsOf(classes, 'attributes'),
      cells: (own) => [code(own.name), attributeType(own.type?.text), code(literal(own.default))],
    },
    {
      title: 'Properties',
      headings: ['Property', 'Type'],
      items: members.filter(({ kind }) => kind === 'field'),
      cells: (own) => [code(own.name) + (own.readonly ? ' (read only)' : ''), typeOf(own.type)],
    },
    {
      title: 'Methods',
      headings: ['Method', 'Returns'],
      items: members.filter(({ kind }) => kind === 'method'),
      cells: (own) => [signature(own), typeOf(own.return?.type)],
    },
    {
      title: 'Events',
      headings: ['Event', 'Type'],
      items: itemsOf(classes, 'events'),
      cells: (own) => [code(own.name), typeOf(own.type, 'Event')],
    },
    {
      title: 'Slots',
      headings: ['Slot'],
      items: itemsOf(classes, 'slots'),
      cells: (own) => [code(own.name) || '(default)'],
    },
  ];
  return sections
    .filter(({ items }) => items.length > 0)
    .flatMap(({ title, headings, items, cells }) => [
      `## ${title}`,
      table(
        [...headings, 'Meaning'],
        items.map((item) => [...cells(item), prose(item.description)]),
      ),
    ]);
}
