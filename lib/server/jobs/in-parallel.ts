import "server-only";
import { GaveWay } from "./turns";
import type { RunningJob } from "./worker";

/**
 * Works through the items, a few at a time. The first failure stops the rest, and is thrown only
 * when all of them have ended, so that nothing is left running behind a job that has returned.
 * At the end of the job's turn, the items in hand are finished and no more are begun.
 */
export async function inParallel<Item>(
  items: Item[],
  atOnce: number,
  { signal, turn }: RunningJob,
  work: (item: Item, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  const queue = items.values();
  const putOff: Item[] = [];

  async function lane(): Promise<void> {
    for (const item of queue) {
      if (stop.aborted) return;
      if (turn.aborted) return void putOff.push(item);
      await work(item, stop).catch((error: unknown) => failure.abort(error));
    }
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  stop.throwIfAborted();
  if (putOff.length > 0) throw new GaveWay();
}
