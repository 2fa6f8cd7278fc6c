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
      classDoc.events = classDoc.events.filter(({ name }) => name);
      classDoc.attributes = classDoc.attributes.filter((doc) => doc.fieldName ?? doc.description);
    },

    packageLinkPhase({ customElementsManifest: manifest }) {
      const kept = elementClassNames(manifest.modules.flatMap(({ declarations }) => declarations));
      for (const module of manifest.modules) {
        module.declarations = module.declarations.filter(({ name }) => kept.has(name));
        module.declarations.forEach(trimInherited);
        module.exports = module.exports.filter(({ declaration }) => kept.has(declaration.name));
      }
      manifest.modules = manifest.modules.filter(({ declarations }) => declarations.length > 0);
    },
  };
}

function publicMembers({ members }, node) {
  // The analyzer takes any assignment in a constructor, such as `a.b.c = 1`, for a field.
  const declared = new Set(node.members.map((member) => member.name?.getText()));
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

/** A tag repeats all that its users can use. What is for subclasses is listed once, on its base. */
function trimInherited(classDoc) {
  const belongs = (item) =>
    !item.inheritedFrom || (classDoc.tagName && !item.static && item.privacy !== 'protected');
  for (const list of INHERITED_LISTS) classDoc[list] &&= classDoc[list].filter(belongs);
}
