import "server-only";

// How a process shares its slots between people. The queue gives a free slot to whoever has fewest.

export const SLOTS = 8;

/** With more people than slots, each job keeps its slot for this long. */
const TURN_MS = 30_000;

export interface SlotHolder {
  /** Null for the organisation's own jobs, which count as one person's. */
  userId: string | null;
  since: number;
}

/** Thrown by a job that has given way with work left. It goes to the back of the queue. */
export class GaveWay extends Error {}

/** The job, if any, that should give its slot to someone who has `waiterHolds` already. */
export function whoGivesWay<Holder extends SlotHolder>(
  holders: Holder[],
  waiterHolds: number,
  now: number,
): Holder | undefined {
  const shareOf = ({ userId }: Holder): number =>
    holders.filter((other) => other.userId === userId).length;
  const [greediest] = holders.toSorted((a, b) => shareOf(b) - shareOf(a) || a.since - b.since);
  if (!greediest) return undefined;

  const lead = shareOf(greediest) - waiterHolds;
  // With a lead of one, giving way only changes who is behind, so they take turns at it.
  return lead > 1 || (lead === 1 && now - greediest.since >= TURN_MS) ? greediest : undefined;
}
