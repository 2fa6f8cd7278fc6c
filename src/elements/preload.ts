import { embeddingLevels } from '../core/text/embedding-levels.js';
import { bidiCode, inlineImageCode } from './text/deferred-code.js';
import { InlineImages } from './text/inline-images.js';

/** Hands over what single tags would fetch on first use, so that the first frame is already right. */
export function preload(): void {
  bidiCode.provide(embeddingLevels);
  inlineImageCode.provide(InlineImages);
}
