import "server-only";
import { type Logger, pino } from "pino";
import { processWide } from "./process-wide";
import { readSettings } from "./settings";

export function log(): Logger {
  return processWide("log", () => pino({ level: readSettings().DESKBOOK_LOG_LEVEL }));
}

/**
 * An error's kind and stack frames, without its message: database and provider errors quote the
 * request, and a client's text must not reach the log.
 */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { name: typeof error };
  const afterMessage = error.stack?.split(error.message).at(-1) ?? "";
  return {
    name: error.name,
    code: "code" in error ? error.code : undefined,
    cause: causeCode(error),
    frames: afterMessage.match(/^\s+at .*$/gm)?.map((frame) => frame.trim()),
  };
}

/** The innermost code, such as ECONNREFUSED. `fetch` hides it under two general errors. */
export function causeCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const own = "code" in error && typeof error.code === "string" ? error.code : undefined;
  return causeCode(error.cause) ?? own;
}
