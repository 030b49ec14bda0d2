import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Watchdog } from "./watchdog";

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function ping(watchdog: Watchdog, minutes: number): void {
  for (let minute = 0; minute < minutes; minute += 1) {
    vi.advanceTimersByTime(MINUTE);
    watchdog.received(10);
  }
}

test("pings alone keep a request open for an hour, and no longer", () => {
  const watchdog = new Watchdog(4 * MINUTE);
  ping(watchdog, 59);
  watchdog.understood(5);
  ping(watchdog, 59);
  expect(watchdog.signal.aborted).toBe(false);
  ping(watchdog, 1);
  expect(watchdog.signal.reason).toMatchObject({ fault: { kind: "silent" } });
});

test("each step has the whole allowance of characters", () => {
  const watchdog = new Watchdog(MINUTE);
  watchdog.understood(500_000);
  watchdog.beginStep();
  watchdog.understood(500_000);
  expect(watchdog.signal.aborted).toBe(false);
  watchdog.understood(1);
  expect(watchdog.signal.reason).toMatchObject({ fault: { kind: "endless" } });
});
