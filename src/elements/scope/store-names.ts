import { STORE_NAME } from '../../core/data/reference.js';
import { expected, HudError } from '../../core/errors.js';

const RESERVED = [
  'Styles',
  'Attributes',
  'Images',
  'Prompt',
  'Input',
  'Item',
  'Row',
  'Scene',
  'Params',
];
const WHOLE_NAME = new RegExp(`^${STORE_NAME.source}$`, 'u');

/** Throws unless an author may give a store this name. */
export function checkStoreName(name: string): void {
  if (!WHOLE_NAME.test(name))
    throw expected('a name of letters, digits, "_" and "-", such as "Settings"');
  if (RESERVED.some((reserved) => reserved.toLowerCase() === name.toLowerCase())) {
    throw new HudError(
      'invalid-value',
      `that name is reserved. Use any but ${RESERVED.join(', ')}.`,
    );
  }
}
