import { installLevelReader } from '../../core/text/bidi.js';
import { OnDemand } from '../base/on-demand.js';

export const bidiCode = new OnDemand(
  'right-to-left text',
  async () => (await import('../../core/text/embedding-levels.js')).embeddingLevels,
  installLevelReader,
);

export const inlineImageCode = new OnDemand(
  'images in text',
  async () => (await import('./inline-images.js')).InlineImages,
);
