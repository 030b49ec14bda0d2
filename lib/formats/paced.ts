import { setImmediate } from "node:timers/promises";

const LONGEST_TURN_MS = 10;

/** The same items, with pauses in which the server answers other requests. */
export async function* paced<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
): AsyncGenerator<Item> {
  let turnStart = performance.now();
  for await (const item of items) {
    yield item;
    if (performance.now() - turnStart < LONGEST_TURN_MS) continue;
    await setImmediate();
    turnStart = performance.now();
  }
}
