import { embeddingLevels } from '../core/text/embedding-levels.js';
import { provideAbility } from './base/abilities.js';
import { DragPart } from './drag/drag-part.js';
import { ContextMenuPart } from './menu/context-menu-part.js';
import { bidiCode, inlineImageCode } from './text/deferred-code.js';
import { InlineImages } from './text/inline-images.js';
import { TooltipPart } from './tooltip/tooltip-part.js';

/** Hands over what single tags would fetch on first use, so that the first frame is already right. */
export function preload(): void {
  bidiCode.provide(embeddingLevels);
  inlineImageCode.provide(InlineImages);
  provideAbility('tooltip', TooltipPart);
  provideAbility('contextMenu', ContextMenuPart);
  provideAbility('dragType', DragPart);
}
