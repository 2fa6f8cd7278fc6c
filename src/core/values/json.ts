import { HudError, quote } from '../errors.js';

const BLANK = /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\//;
const STRING = /"[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*"/;
const WORD = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.])/;
/** White space, a comment, or else one token, which it captures. */
const PIECE = new RegExp(`${BLANK.source}|([[\\]{}:,]|${STRING.source}|${WORD.source})`, 'y');

/** What may come next, as an error words it. */
const VALUE = 'a value';
const NAME = 'a name in double quotes';
const COLON = 'a colon';
const COMMA = 'a comma or a closing bracket';
const END = 'nothing more';

/** `JSON.parse`, with an error that says what to check. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = (cause as Error).message;
    const remedy = 'Check its commas and brackets, and put names in double quotes.';
    throw new HudError('invalid-json', `this is not JSON (${reason}). ${remedy}`);
  }
}

/** Reads JSON that may have comments and trailing commas. An error gives the line and the column. */
export function parseLenientJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(toStrictJson(text));
  }
}

/** Checks the grammar itself, since browsers do not agree on how to tell the place of a mistake. */
function toStrictJson(text: string): string {
  const tokens: string[] = [];
  const closers: string[] = [];
  let wanted = VALUE;
  const afterValue = (): string => (closers.length > 0 ? COMMA : END);

  /** What may follow `token`, or `undefined` if it may not stand here. */
  const advance = (token: string): string | undefined => {
    const previous = tokens.at(-1);
    if (token === closers.at(-1) && wanted !== COLON && previous !== ':') {
      if (previous === ',') tokens.pop();
      closers.pop();
      return afterValue();
    }
    if (wanted === COMMA && token === ',') return closers.at(-1) === '}' ? NAME : VALUE;
    if (wanted === COLON && token === ':') return VALUE;
    if (wanted === NAME && token.startsWith('"')) return COLON;
    if (wanted !== VALUE || ',:]}'.includes(token)) return undefined;
    if (token !== '{' && token !== '[') return afterValue();
    closers.push(token === '{' ? '}' : ']');
    return token === '{' ? NAME : VALUE;
  };

  for (let index = 0; index < text.length; index = PIECE.lastIndex) {
    PIECE.lastIndex = index;
    const match = PIECE.exec(text);
    const token = match?.[1];
    if (match && !token) continue;
    const next = token && advance(token);
    if (!next) throw mistakeAt(text, index, wanted);
    tokens.push(token);
    wanted = next;
  }
  if (wanted !== END) throw mistakeAt(text, text.length, wanted);
  return tokens.join('');
}

function mistakeAt(text: string, index: number, wanted: string): HudError {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  const found = index < text.length ? quote(text.slice(index, index + 20)) : 'the end';
  const remedy = 'Check the commas, brackets, quotes and backslashes there.';
  const message = `this is not JSON: at ${place}, expected ${wanted} but found ${found}. ${remedy}`;
  return new HudError('invalid-json', message);
}
