import { firstWhere } from './first-where.js';

/** The most members of `next` that `last` already has in that order. Only the others need moving. */
export function alreadyInOrder<Member>(
  last: readonly Member[],
  next: readonly Member[],
): Set<Member> {
  interface Run {
    readonly member: Member;
    readonly place: number;
    readonly before: Run | undefined;
  }
  const places = new Map(last.map((member, place) => [member, place]));
  /** For each length, the rising run that ends lowest. */
  const runs: Run[] = [];
  for (const member of next) {
    const place = places.get(member);
    if (place === undefined) continue;
    const length = firstWhere(runs.length, (at) => runs[at]!.place > place);
    runs[length] = { member, place, before: runs[length - 1] };
  }
  const members = new Set<Member>();
  for (let run = runs.at(-1); run; run = run.before) members.add(run.member);
  return members;
}
