const LEAST_STEPS = 50_000;
const STEPS_PER_CHARACTER = 50;
const MOST_STEPS = 3_500_000;

/**
 * The work that one comparison may still do. Once it is spent, what is left counts as replaced whole,
 * which is coarser but still true. Steps are counted, and not time, so that a merge finds the same
 * conflicts when it is shown and when it is settled.
 */
export class Effort {
  private left: number;

  constructor(texts: string[]) {
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    this.left = Math.min(LEAST_STEPS + STEPS_PER_CHARACTER * length, MOST_STEPS);
  }

  /** False, and nothing is taken, if there are not that many left. */
  spend(steps: number): boolean {
    if (steps > this.left) return false;
    this.left -= steps;
    return true;
  }
}
