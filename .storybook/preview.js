import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/index.ts';
import { argTypesOf, numbersAsText } from './arg-types.js';
import './preview.css';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  argsEnhancers: [numbersAsText],
  parameters: {
    controls: { expanded: true },
    docs: { extractArgTypes: (tag) => argTypesOf(manifest, tag) },
    options: { storySort: { order: ['Structure', 'Widgets', 'Data and behaviour'] } },
  },
};
