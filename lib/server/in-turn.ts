import "server-only";
import pLimit from "p-limit";
import { processWide } from "./process-wide";

/** Does the work once fewer than `atOnce` others in the named queue are running in this process. */
export function inTurn<Result>(
  queue: string,
  atOnce: number,
  work: () => Promise<Result>,
): Promise<Result> {
  return processWide(`queue of ${queue}`, () => pLimit(atOnce))(work);
}
