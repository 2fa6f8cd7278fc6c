import { classesOf, lineageOf } from './read-manifest.mjs';
import { prose, sectionsOf, table } from './reference-tables.mjs';

const NOTICE = '<!-- `npm run manifest` writes this from the comments in src. -->';

/** The base classes that have a page, so that the tags which extend them need not repeat it. */
const SHARED_PAGES = {
  HudWidget: { file: 'widget.md', title: 'Every widget' },
  HudControl: { file: 'control.md', title: 'Every form control' },
};

function page(...blocks) {
  return `${[NOTICE, ...blocks].filter(Boolean).join('\n\n')}\n`;
}

/** What a class declares, with what it inherits from short of the next class that has a page. */
function describeClass(manifest, classDoc, shared) {
  const lineage = lineageOf(manifest, classDoc);
  const bases = lineage.slice(1).filter(({ name }) => shared[name]);
  const links = bases.map(
    ({ name }) => `[${shared[name].title.toLowerCase()}](${shared[name].file})`,
  );
  const own = bases.length > 0 ? lineage.slice(0, lineage.indexOf(bases[0])) : lineage;
  return [links.length > 0 && `It also has what ${links.join(' and ')} has.`, ...sectionsOf(own)];
}

function importOf(manifest, { tagName }) {
  const { path } = manifest.modules.find(({ exports }) =>
    exports.some(({ name }) => name === tagName),
  );
  return `hudlit/${path.split('/').at(-2)}`;
}

function tagPage(manifest, tag, shared) {
  return page(
    `# \`<${tag.tagName}>\``,
    tag.description,
    `Class \`${tag.name}\`, from \`${importOf(manifest, tag)}\`.`,
    ...describeClass(manifest, tag, shared),
  );
}

function indexPage(tags, bases) {
  const firstSentence = (text) => prose(text).split(/(?<=\.) /)[0];
  const rows = tags.map(({ tagName, description }) => [
    `[\`${tagName}\`](${tagName}.md)`,
    firstSentence(description),
  ]);
  return page(
    '# Reference',
    'Each attribute is also a property, in camel case, and can be bound with `bind-` before its name. A `Length` is a number of units or a percentage.',
    bases.map(({ title, file }) => `- [${title}](${file})`).join('\n'),
    table(['Tag', 'Purpose'], rows),
  );
}

/** The text of each reference page, by its file's name. */
export function referencePages(manifest, shared = SHARED_PAGES) {
  const classes = classesOf(manifest);
  const tags = classes
    .filter(({ tagName }) => tagName)
    .sort((a, b) => (a.tagName < b.tagName ? -1 : 1));
  const bases = Object.entries(shared)
    .map(([name, base]) => ({ ...base, classDoc: classes.find((own) => own.name === name) }))
    .filter(({ classDoc }) => classDoc);
  return new Map([
    ['README.md', indexPage(tags, bases)],
    ...bases.map(({ file, title, classDoc }) => [
      file,
      page(`# ${title}`, ...describeClass(manifest, classDoc, shared)),
    ]),
    ...tags.map((tag) => [`${tag.tagName}.md`, tagPage(manifest, tag, shared)]),
  ]);
}
