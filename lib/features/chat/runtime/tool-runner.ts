import { Refusal } from "@/lib/core/errors";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import { describeError, log } from "@/lib/server/log";
import { isOutage } from "@/lib/server/outage";

/** What any set of tools needs while a model uses them. */
export class ToolRunner {
  /** For the person. */
  readonly notices = new Set<string>();
  private lastCall: Promise<unknown> = Promise.resolve();

  /** `room` is in tokens. */
  constructor(private room: number) {}

  /** Some servers drop the start of a prompt that overflows, so a tool's result must fit. */
  takeRoom(text: string, what: string): boolean {
    const tokens = estimateTokens(text);
    if (tokens > this.room) {
      this.notices.add(`The model asked for ${what}, and had no room left for it.`);
      return false;
    }
    this.room -= tokens;
    return true;
  }

  /** The result if it fits, or else `error` for the model. */
  ifRoom(result: object, what: string, error: string): object {
    return this.takeRoom(JSON.stringify(result), what) ? result : { error };
  }

  /** Runs calls one at a time. A bug's message, which may quote data, is kept from the model. */
  call<Result>(work: () => Promise<Result>): Promise<Result | { error: string }> {
    const result = this.lastCall.then(work).catch((error: unknown) => {
      if (error instanceof Refusal) return { error: error.problem.detail };
      // The model's next step waits for the database, so by the time it reads this, it is true.
      if (isOutage(error)) return { error: "Storage was briefly away. Call the tool again." };
      log().error({ error: describeError(error) }, "a model's tool failed");
      return { error: "The tool failed. Tell the user." };
    });
    this.lastCall = result;
    return result;
  }
}
