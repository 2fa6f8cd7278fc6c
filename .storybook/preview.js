import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/index.ts';
import { argTypesOf, numbersAsText } from './arg-types.js';
import { GLOBAL_TYPES, INITIAL_GLOBALS, withSkinAndLocale } from './switches.js';
import './preview.css';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  argsEnhancers: [numbersAsText],
  globalTypes: GLOBAL_TYPES,
  initialGlobals: INITIAL_GLOBALS,
  decorators: [withSkinAndLocale],
  parameters: {
    controls: { expanded: true },
    docs: {
      extractArgTypes: (tag) => argTypesOf(manifest, tag),
      source: { excludeDecorators: true },
    },
    options: {
      storySort: { order: ['Overview', 'Structure', 'Widgets', 'Input', 'Data and behaviour'] },
    },
  },
};
