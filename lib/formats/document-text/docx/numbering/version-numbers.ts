import type { ListPlace } from "./definitions";
import { ListCounter, type ListNumber } from "./list-counter";

/**
 * The clause numbers of one version of a redline: with every change accepted, or every change
 * rejected. A paragraph whose break is not in that version runs on into the next.
 */
export class VersionNumbers {
  private readonly counter = new ListCounter();
  private runsOn = false;

  next(
    place: ListPlace | undefined,
    has: { text: boolean; break: boolean },
  ): ListNumber | undefined {
    const begins = !this.runsOn && (has.text || has.break);
    this.runsOn = !has.break && (this.runsOn || has.text);
    return begins && place ? this.counter.next(place) : undefined;
  }

  inField(place: ListPlace): ListNumber | undefined {
    return this.counter.next(place);
  }

  /** Nothing runs on across the edge of a table cell. */
  interrupt(): void {
    this.runsOn = false;
  }
}
