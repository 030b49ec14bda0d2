import { appPath } from "@/lib/server/app-folder";
import { environment } from "@/lib/server/settings";
import type { HttpServer } from "./http-server";
import { NO_TELEMETRY } from "./run-tool";

export type Mode = "production" | "development";

/** Call before loading the app or Next.js: both read these as they load. */
export function prepareEnvironment(mode: Mode, http: HttpServer): void {
  Object.assign(environment(), NO_TELEMETRY, {
    NODE_ENV: mode,
    // As `next start` does. After a server action redirects, Next.js fetches the new page from
    // itself, and behind a TLS proxy it would otherwise try that over https.
    __NEXT_PRIVATE_ORIGIN: http.localUrl,
  });
}

/**
 * Runs Next.js in this process, so that killing it leaves nothing holding the port. Returns the
 * way to close it.
 */
export async function startNext(
  mode: Mode,
  hostname: string,
  http: HttpServer,
): Promise<() => Promise<void>> {
  const { default: next } = await import("next");
  const dev = mode === "development";
  // Next.js would print an error's message. In its place, instrumentation.ts logs it without.
  const app = next({ dir: appPath("."), dev, quiet: !dev, hostname, port: http.port });
  await app.prepare();
  http.handleWith(app.getRequestHandler());
  return () => app.close();
}
