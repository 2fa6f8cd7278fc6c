import type { Family } from './pads.js';

/** A key or a button as a prompt shows it. */
export interface Glyph {
  /** Its name, for a screen reader. */
  readonly label: string;
  /** The text on its cap, if that is not its name. */
  readonly face?: string;
  /** The icon on its cap, in the form that `paintIcon` takes. */
  readonly icon?: string | undefined;
  /** The states of the skin's `prompt` style that shape and colour the cap. */
  readonly states?: readonly string[];
}

const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'];
const ARROWS = ['4741 144174', '4147 144774', '7414 411447', '1474 417447'];
const BOTH_WAYS = ['0484 220426 628466', '4048 224062 264866'];
const PAD_CROSS = '30505383855558383505033330';
const PAD_ARMS = ['*30505333', '*35555838', '*03333505', '*53838555'];

/** The buttons of the standard gamepad, in order, without the four of the D-pad. */
const BUTTONS = {
  xbox: 'A B X Y LB RB LT RT View Menu LS RS Guide',
  playstation: 'Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3 PS',
  nintendo: 'B A Y X L R ZL ZR Minus Plus LS RS Home',
};

const BUTTON_ICONS: Readonly<Record<string, string>> = {
  Cross: '1177 7117',
  Circle: 'o',
  Square: '1171771711',
  Triangle: '40860640',
  View: '3505015153 3383873733',
  Menu: '1171 1474 1777',
  Share: '4147 0227 8267',
  Options: '1171 1474 1777',
  Minus: '1474',
  Plus: '1474 4147',
};

/** What a US keyboard prints on the keys whose codes do not say. */
const KEY_FACES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ContextMenu: 'Menu',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

export const NO_GLYPH: Glyph = { label: 'Unbound', face: '–', states: ['unbound'] };

/** `typed` is what the key types in the user's layout, if that is known. */
export function keyGlyph(code: string, typed?: string): Glyph {
  const direction = DIRECTIONS.findIndex((name) => code === `Arrow${name}`);
  const icon = ARROWS[direction];
  if (icon) return { label: `${DIRECTIONS[direction]!} arrow`, face: '', icon };
  const name = code
    .replace(/^(Key|Digit)/, '')
    .replace('Control', 'Ctrl')
    .replace('Numpad', 'Num')
    .replace(/Left$/, '')
    .replace(/(.+)Right$/, 'Right$1')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');
  // A digit key is known by its digit, even where that takes Shift. The capital of ß is two letters.
  const own = code.startsWith('Digit') ? undefined : typed;
  const capital = own?.toUpperCase().length === 1 ? own.toUpperCase() : own;
  return { label: capital ?? KEY_FACES[code] ?? name };
}

export function padGlyph(binding: string, family: Exclude<Family, 'keyboard'>): Glyph {
  const [, part, digits, sign] = /(\w+):(\d+)(.?)/.exec(binding)!;
  const index = Number(digits);
  const glyph = (label: string, face: string, icon?: string, ...states: string[]): Glyph => ({
    label,
    face,
    icon,
    states: ['gamepad', ...states],
  });
  if (part === 'axis') {
    const stick = ['Left', 'Right'][index >> 1];
    if (!stick) return glyph(`Axis ${index}${sign!}`, `Axis ${index}${sign!}`);
    const back = index % 2 ? 0 : 2;
    const way = back + Number(sign === '+');
    const ways = sign ? DIRECTIONS[way]! : `${DIRECTIONS[back]!} and ${DIRECTIONS[back + 1]!}`;
    const icon = sign ? ARROWS[way] : BOTH_WAYS[index % 2];
    return glyph(`${stick} stick ${ways.toLowerCase()}`, stick[0]!, icon, 'stick');
  }
  const arm = PAD_ARMS[index - 12];
  if (arm)
    return glyph(`D-pad ${DIRECTIONS[index - 12]!.toLowerCase()}`, '', `~${PAD_CROSS} ${arm}`);
  const name = BUTTONS[family].split(' ')[index > 15 ? index - 4 : index];
  if (!name) return glyph(`Button ${index}`, String(index));
  const icon = BUTTON_ICONS[name];
  const shape = index >= 4 && index < 8 ? 'shoulder' : `${family}-${name.toLowerCase()}`;
  return glyph(name, icon ? '' : name, icon, shape);
}
