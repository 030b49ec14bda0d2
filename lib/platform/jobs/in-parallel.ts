/**
 * Works through the items, a few at a time. The first failure stops the rest, and is thrown only
 * when all of them have ended, so that nothing is left running behind a job that has returned.
 */
export async function inParallel<Item>(
  items: Item[],
  atOnce: number,
  signal: AbortSignal,
  work: (item: Item, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  const queue = items.values();

  async function lane(): Promise<void> {
    for (const item of queue) {
      if (stop.aborted) return;
      await work(item, stop).catch((error: unknown) => failure.abort(error));
    }
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  stop.throwIfAborted();
}
