import { parseDock } from '../values/dock.js';
import { grammarType, keywordType } from '../values/types.js';
import { POSITIONS } from './alignment.js';
import { parseGridLines } from './grid-line.js';
import { parseMargin } from './margin.js';

export const dockType = grammarType(parseDock);
export const marginType = grammarType(parseMargin);
export const alignSelfType = keywordType(['auto', ...POSITIONS]);
export const gridLineType = grammarType(parseGridLines);
