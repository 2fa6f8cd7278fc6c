const JOINER = '\u200d';
/** How many characters are searched for a letter, past the vowel marks that it carries. */
const REACH = 8;

const ENDS_IN_LETTER = /([\u0620-\u06ff\u0750-\u077f](?<=\p{L}))\p{M}*$/u;
const STARTS_WITH_JOINING = /^(?=\p{L})[\u0620\u0622-\u06ff\u0750-\u077f]/u;
/** Hamza, and the letters that join only to the one before: alef, dal, reh, waw and their kin. */
const ENDS_A_JOIN = [
  /[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648]/,
  // Those that Persian, Urdu and other languages add.
  /[\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2-\u06d5\u06ee\u06ef]/,
  /[\u0759-\u075b\u076b\u076c\u0771\u0773\u0774\u0778\u0779]/,
];

/** A slice whose Arabic letters keep the joined forms that they have in the whole text. */
export function sliceJoined(text: string, start: number, end: number): string {
  return joinerAt(text, start) + text.slice(start, end) + joinerAt(text, end);
}

function joinerAt(text: string, offset: number): string {
  if (!STARTS_WITH_JOINING.test(text.charAt(offset))) return '';
  const letter = ENDS_IN_LETTER.exec(text.slice(Math.max(0, offset - REACH), offset))?.[1];
  return letter && !ENDS_A_JOIN.some((letters) => letters.test(letter)) ? JOINER : '';
}
