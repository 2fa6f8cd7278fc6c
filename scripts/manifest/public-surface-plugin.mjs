/**
 * An analyzer plugin that leaves what a user of the tags can reach: elements and the classes that
 * they extend, without private members, at the paths that they have in the package.
 * The analyzer itself drops what is marked `@internal`.
 */
export function publicSurfacePlugin() {
  return {
    name: 'hudlit-public-surface',

    // Before inheritance copies them to subclasses.
    moduleLinkPhase({ moduleDoc }) {
      for (const declaration of moduleDoc.declarations) {
        declaration.members &&= declaration.members.filter(isPublic);
        // `dispatchEvent(new SomeEvent())` is taken for an event without a name.
        declaration.events &&= declaration.events.filter(({ name }) => name);
      }
    },

    packageLinkPhase({ customElementsManifest: manifest }) {
      const kept = elementClassNames(manifest.modules.flatMap(({ declarations }) => declarations));
      for (const module of manifest.modules) {
        module.declarations = module.declarations.filter(({ name }) => kept.has(name));
        module.exports = module.exports.filter(({ declaration }) => kept.has(declaration.name));
      }
      const modules = manifest.modules.filter(({ declarations }) => declarations.length > 0);
      manifest.modules = JSON.parse(JSON.stringify(modules, withPackagePath));
    },
  };
}

function isPublic({ name, privacy }) {
  return name !== undefined && !name.startsWith('#') && privacy !== 'private';
}

function elementClassNames(declarations) {
  const names = new Set(declarations.filter(({ tagName }) => tagName).map(({ name }) => name));
  for (const name of names) {
    const superclass = declarations.find((declaration) => declaration.name === name)?.superclass;
    if (superclass) names.add(superclass.name);
  }
  return names;
}

function withPackagePath(key, value) {
  if (key !== 'path' && key !== 'module') return value;
  return value.replace(/^\/?src\//, 'dist/').replace(/\.ts$/, '.js');
}
