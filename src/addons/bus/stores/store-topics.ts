import { isTopic, notATopic } from '../topics.js';
import type { Change } from './changes.js';

/** From the owner. One whose first change is to the path `''` holds the whole store. */
export interface StoreUpdate {
  /** One more than in the update before, so that a mirror can tell when it has missed one. */
  readonly serial: number;
  readonly changes: readonly Change[];
  /** The tickets of the mirrors' writes that it answers. */
  readonly answered: readonly string[];
}

/** From a mirror. */
export interface StoreWrite {
  readonly path: string;
  readonly value: unknown;
  readonly ticket: string;
}

/** As everywhere, a store's name ignores letter case. */
export function topicsOf(name: string): Record<'update' | 'write' | 'request', string> {
  if (!isTopic(name)) throw notATopic(name);
  const stem = `store:${name.toLowerCase()}`;
  return { update: `${stem}:update`, write: `${stem}:write`, request: `${stem}:request` };
}
