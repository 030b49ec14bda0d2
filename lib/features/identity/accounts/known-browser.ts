import { seal, unseal } from "@/lib/server/secrets";

/*
 * A browser keeps a sealed mark of who has signed in from it. The mark admits nobody. It only gives
 * that browser an allowance of wrong guesses which strangers cannot use up.
 */

/** Other things are sealed with the same key, and must not pass for a mark. */
const HEADING = "signed-in-here";
const MAX_PEOPLE = 10;

export function peopleIn(mark = ""): string[] {
  const [heading, ...userIds] = unseal(mark)?.split(" ") ?? [];
  return heading === HEADING ? userIds : [];
}

export function markWith(mark: string | undefined, userId: string): string {
  const userIds = [...new Set([userId, ...peopleIn(mark)])].slice(0, MAX_PEOPLE);
  return seal([HEADING, ...userIds].join(" "));
}
