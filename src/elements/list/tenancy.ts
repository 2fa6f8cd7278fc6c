import type { Scope } from '../scope/scope.js';

const tenancies = new WeakMap<object, object>();

/** A row has been given to another item. `marks` are its element and its store `Row`. */
export function beginTenancy(...marks: object[]): void {
  const tenancy = {};
  for (const mark of marks) tenancies.set(mark, tenancy);
}

/**
 * One object for each row round a scope, which lasts for as long as the row keeps its item. A menu
 * is outside the row that it was opened for, but has that row's stores.
 */
export function tenanciesOf({ stores, idOwners }: Scope): object[] {
  return [stores.get('Row'), ...idOwners].flatMap((mark) => (mark && tenancies.get(mark)) ?? []);
}
