import { TEXT_ALIGNMENTS, VERTICAL_ALIGNMENTS } from '../../core/text/host.js';
import { keywordType } from '../../core/values/types.js';

export const textAlignType = keywordType(TEXT_ALIGNMENTS);

export const verticalAlignType = keywordType(VERTICAL_ALIGNMENTS);
