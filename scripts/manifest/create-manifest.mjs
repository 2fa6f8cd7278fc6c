import path from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { publishedSources } from '../build/entries.mjs';
import { hudPropertyPlugin } from './hud-property-plugin.mjs';
import { packageLayoutPlugin } from './package-layout-plugin.mjs';
import { publicSurfacePlugin } from './public-surface-plugin.mjs';

/** The custom elements manifest of the project at `root`. */
export function createManifest(root) {
  const files = publishedSources(root)
    .filter((file) => !/^(core|browser)\//.test(file))
    .map((file) => `src/${file}`);
  const program = createProgram(root, files);
  const checker = program.getTypeChecker();

  return create({
    modules: files.map((file) => program.getSourceFile(file)),
    plugins: [
      ...litPlugin(),
      hudPropertyPlugin(checker),
      publicSurfacePlugin(),
      packageLayoutPlugin(),
    ],
  });
}

/** File names stay relative to `root`, because the analyzer writes them as they are. */
function createProgram(root, files) {
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const host = ts.createCompilerHost(options, true);
  host.getCurrentDirectory = () => root;
  host.readFile = (file) => ts.sys.readFile(path.resolve(root, file));
  host.fileExists = (file) => ts.sys.fileExists(path.resolve(root, file));
  host.directoryExists = (folder) => ts.sys.directoryExists(path.resolve(root, folder));
  return ts.createProgram(files, options, host);
}
