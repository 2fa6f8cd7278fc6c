import { firstWhere } from '../support/search.js';

/** A member that may have to stay where it is, so that the others are moved round it. */
export interface Pinnable {
  readonly isPinned: boolean;
}

/**
 * The most members of `next` that `last` already has in that order, with any that is pinned
 * among them. Only the others need moving.
 */
export function alreadyInOrder<Member>(
  last: readonly Member[],
  next: readonly Member[],
): Set<Member> {
  const most = longestRun(last, next);
  const pinned = last.find(
    (member) =>
      !most.has(member) && (member as Partial<Pinnable>).isPinned && next.includes(member),
  );
  if (pinned === undefined) return most;
  const [from, to] = [last.indexOf(pinned), next.indexOf(pinned)];
  const before = longestRun(last.slice(0, from), next.slice(0, to));
  return new Set([...before, ...longestRun(last.slice(from), next.slice(to))]);
}

function longestRun<Member>(last: readonly Member[], next: readonly Member[]): Set<Member> {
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
