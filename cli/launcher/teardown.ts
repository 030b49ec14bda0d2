import { setTimeout as sleep } from "node:timers/promises";
import { describeError } from "../errors";

type Step = () => Promise<void>;

const GRACE_MS = 5_000;

/** Undoes a start-up, last step first, however far it got. */
export class Teardown {
  private readonly steps: Step[] = [];

  add(step: Step): void {
    this.steps.unshift(step);
  }

  /** For a step that waits on others' work, such as a model's answer, and could wait for long. */
  addWithDeadline(step: Step): void {
    this.add(() => Promise.race([step(), sleep(GRACE_MS, undefined, { ref: false })]));
  }

  async run(): Promise<void> {
    for (const step of this.steps) {
      await step().catch((error: unknown) => console.error(describeError(error)));
    }
  }
}
