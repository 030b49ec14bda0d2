import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

// A process of its own, so that the benchmark's own work is not counted as the server's.
// It says when it is ready, asks until it is sent a message, and then replies with its checks.

export interface Check {
  ms: number;
  status: number;
}

const PAUSE_MS = 20;
const [url = ""] = process.argv.slice(2);

async function check(): Promise<Check> {
  const start = performance.now();
  const response = await fetch(url);
  await response.arrayBuffer();
  return { ms: performance.now() - start, status: response.status };
}

const stop = new AbortController();
void once(process, "message").then(() => stop.abort());
// Loads this process's HTTP client without asking the server, whose first answer counts too.
await fetch("data:,");
process.send?.("ready");

const checks: Check[] = [];
do {
  checks.push(await check());
  await sleep(PAUSE_MS);
} while (!stop.signal.aborted);
process.send?.(checks, () => process.exit());
