import { ts } from '@custom-elements-manifest/analyzer';

const INHERITED_LISTS = ['attributes', 'members', 'events', 'slots'];

/**
 * An analyzer plugin that leaves what a user of the tags can reach: elements and the classes that
 * they extend, without private members. The analyzer itself drops what is marked `@internal`.
 */
export function publicSurfacePlugin() {
  return {
    name: 'hudlit-public-surface',

    analyzePhase({ node, moduleDoc }) {
      if (!ts.isClassDeclaration(node)) return;
      const classDoc = moduleDoc.declarations.find(({ name }) => name === node.name?.text);
      if (!classDoc) return;

      classDoc.members = publicMembers(classDoc, node);
      // The analyzer guesses these from `dispatchEvent` and `observedAttributes`.
      classDoc.events = classDoc.events.filter(({ name, description }) => name && description);
      classDoc.attributes = classDoc.attributes.filter((doc) => doc.fieldName ?? doc.description);
    },

    packageLinkPhase({ customElementsManifest: manifest }) {
      const all = manifest.modules.flatMap(({ declarations }) => declarations);
      const kept = elementClassNames(all);
      for (const module of manifest.modules) {
        module.declarations = module.declarations
          .filter(({ name }) => kept.has(name))
          .map((classDoc) => withoutRepeats(classDoc, all));
        module.exports = module.exports.filter(({ declaration }) => kept.has(declaration.name));
      }
      manifest.modules = manifest.modules.filter(({ declarations }) => declarations.length > 0);
    },
  };
}

function publicMembers({ members }, node) {
  // The analyzer takes any assignment in a constructor, such as `a.b.c = 1`, for a field. That
  // also brings back one that is marked `@internal`.
  const isInternal = (member) =>
    (member.jsDoc ?? []).some(({ tags }) => tags?.some((tag) => tag.tagName.text === 'internal'));
  const declared = new Set(
    node.members.filter((member) => !isInternal(member)).map((member) => member.name?.getText()),
  );
  const isFirstOverload = (member) => members.find(({ name }) => name === member.name) === member;

  return members
    .filter(({ name, privacy }) => name && !name.startsWith('#') && privacy !== 'private')
    .filter((member) => declared.has(member.name) && isFirstOverload(member));
}

function elementClassNames(declarations) {
  const names = new Set(declarations.filter(({ tagName }) => tagName).map(({ name }) => name));
  for (const name of names) {
    const superclass = declarations.find((declaration) => declaration.name === name)?.superclass;
    if (superclass) names.add(superclass.name);
  }
  return names;
}

/** What a subclass may change about something that it inherits. */
function gistOf({ description, type, default: initial }) {
  return JSON.stringify([description, type?.text, initial]);
}

/** The furthest ancestor that has an item just as a class has it, if any does. */
function originOf(classDoc, list, item, declarations) {
  const parent = declarations.find(({ name }) => name === classDoc.superclass?.name);
  const original = parent?.[list]?.find(({ name }) => name === item.name);
  const isForSubclasses = item.static || item.privacy === 'protected';
  if (!original || (!isForSubclasses && gistOf(item) !== gistOf(original))) return undefined;
  return originOf(parent, list, item, declarations) ?? classDoc.superclass;
}

/**
 * The analyzer copies into a class all that it inherits, and counts an override as inherited. Only
 * a tag's attributes, events and slots are worth repeating, for editors that complete markup.
 */
function withoutRepeats(classDoc, declarations) {
  const lists = INHERITED_LISTS.map((list) => {
    const items = (classDoc[list] ?? [])
      .map((item) => ({ ...item, inheritedFrom: originOf(classDoc, list, item, declarations) }))
      .filter(({ inheritedFrom }) => !inheritedFrom || (classDoc.tagName && list !== 'members'));
    return [list, items.length > 0 ? items : undefined];
  });
  return { ...classDoc, ...Object.fromEntries(lists) };
}
