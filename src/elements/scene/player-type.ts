import { expected } from '../../core/errors.js';
import { MAX_PLAYERS } from '../../core/input/held-input.js';
import { toNumber } from '../../core/values/number.js';
import type { PropertyType } from '../../core/values/types.js';

export const playerType: PropertyType<number> = {
  parse(input) {
    const player = toNumber(input) ?? -1;
    if (!Number.isInteger(player) || player < 0 || player >= MAX_PLAYERS)
      throw expected(`a player from 0 to ${MAX_PLAYERS - 1}`);
    return player;
  },
};
