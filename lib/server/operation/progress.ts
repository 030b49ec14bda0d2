import "server-only";
import { EventEmitter, on } from "node:events";

type Work<Event> = (emit: (event: Event) => void, stop: AbortSignal) => Promise<Event>;

/**
 * Runs work that reports as it goes, and whose result is its last event. It starts when the first
 * event is asked for, and is told to stop when its reader goes away.
 */
export function progressOf<Event>(work: Work<Event>): AsyncGenerator<Event> {
  const stop = new AbortController();
  const events = relay(work, stop.signal);
  const finish = events.return.bind(events);
  // A generator's own clean-up would wait for its next event, which a silent model never causes.
  events.return = (value) => {
    stop.abort();
    return finish(value);
  };
  return events;
}

async function* relay<Event>(work: Work<Event>, stop: AbortSignal): AsyncGenerator<Event> {
  const emitter = new EventEmitter();
  const emitted = on(emitter, "event", { close: ["done"] }) as AsyncIterable<[Event]>;
  const result = work((event) => void emitter.emit("event", event), stop);
  const close = (): void => void emitter.emit("done");
  result.then(close, close);

  for await (const [event] of emitted) yield event;
  yield await result;
}
