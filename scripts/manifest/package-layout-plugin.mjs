/** An analyzer plugin that gives the package's paths, and the module that registers each tag. */
export function packageLayoutPlugin() {
  return {
    name: 'hudlit-package-layout',

    packageLinkPhase({ customElementsManifest: manifest }) {
      const modules = [...manifest.modules, ...manifest.modules.flatMap(definitionsOf)];
      manifest.modules = JSON.parse(JSON.stringify(modules, withPackagePath));
    },
  };
}

/** The analyzer sees only direct calls of `customElements.define`. */
function definitionsOf({ path, declarations }) {
  const tags = declarations.filter(({ tagName }) => tagName);
  return tags.map(({ name, tagName }) => ({
    kind: 'javascript-module',
    path: entryOf(tagName, path),
    declarations: [],
    exports: [
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ],
  }));
}

function entryOf(tagName, classPath) {
  const addon = /^src\/addons\/[^/]+/.exec(classPath)?.[0];
  return addon ? `${addon}/index.ts` : `src/elements/${tagName.replace('hud-', '')}/define.ts`;
}

function withPackagePath(key, value) {
  if (key !== 'path' && key !== 'module') return value;
  // The analyzer gives a superclass's module from the root of the disk.
  return value.replace(/^(.*\/)?src\//, 'dist/').replace(/\.ts$/, '.js');
}
