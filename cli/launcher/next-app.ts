import type { RequestListener } from "node:http";
import { appPath } from "@/lib/server/app-folder";
import { environment } from "@/lib/server/settings";
import { type HttpServer, openHttpServer } from "./http-server";
import { NO_TELEMETRY } from "./run-tool";

export type Mode = "production" | "development";

/** Between them, these need most of the app's code. None changes anything. */
const FIRST_PATHS = ["/api/health", "/api/v1/none", "/sign-in"];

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
  const handler = app.getRequestHandler();
  if (!dev) await loadRoutes(handler);
  http.handleWith(handler);
  return () => app.close();
}

/**
 * Next.js loads a route at its first request, and answers nobody for seconds meanwhile. So those
 * requests are made here, on a port of their own, while the real one still says "starting".
 */
async function loadRoutes(handler: RequestListener): Promise<void> {
  const backstage = await openHttpServer("127.0.0.1", 0);
  backstage.handleWith(handler);
  for (const path of FIRST_PATHS) {
    const response = await fetch(backstage.localUrl + path, { redirect: "manual" });
    await response.arrayBuffer();
  }
  await backstage.drain();
}
