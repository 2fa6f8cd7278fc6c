import { grammarType, keywordType } from '../values/types.js';
import { parseTrackList, parseTracks } from './track-list.js';

const AUTO_FLOWS = ['row', 'column', 'dense', 'row dense', 'column dense'] as const;
export type AutoFlow = (typeof AUTO_FLOWS)[number];

export const trackListType = grammarType(parseTrackList);
export const autoTracksType = grammarType(parseTracks);
export const autoFlowType = keywordType(AUTO_FLOWS);
