import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Problem } from "@/lib/core/problem";
import { hasErrorCode } from "../errors";

export interface HttpServer {
  port: number;
  /** How this machine reaches the server. */
  localUrl: string;
  handleWith(handler: RequestListener): void;
  /** Refuses new connections, and resolves when the requests in flight have been answered. */
  drain(): Promise<void>;
}

/** Longer than the usual proxy's 60 s, so that it never reuses a connection as we close it. */
const KEEP_ALIVE_MS = 65_000;

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

const REACHED_AS_LOCALHOST = ["127.0.0.1", "0.0.0.0", "::"];

/** Takes the port at once, and answers 503 until it is given a handler. */
export async function openHttpServer(host: string, wantedPort: number): Promise<HttpServer> {
  let handler: RequestListener = answerStarting;
  const inFlight = new Set<ServerResponse>();

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    inFlight.add(response);
    response.once("close", () => inFlight.delete(response));
    const problem = problemWith(request);
    if (problem) refuse(response, problem);
    else handler(request, response);
  });
  await listen(server, host, wantedPort);
  const { port } = server.address() as AddressInfo;

  return {
    port,
    localUrl: localUrl(host, port),
    handleWith(next) {
      handler = next;
    },
    async drain() {
      // Waiting for the server itself to close would wait for hot reload's WebSocket too.
      server.close();
      await Promise.all([...inFlight].map((response) => once(response, "close")));
    },
  };
}

const answerStarting: RequestListener = (_request, response) => {
  response.writeHead(503, { "content-type": "text/plain", "retry-after": "2", refresh: "2" });
  response.end("Deskbook is starting. This page will reload by itself.\n");
};

/** Next answers 500 to a path such as /%E0, and to a method such as TRACE. */
function problemWith({ method = "", url }: IncomingMessage): Problem | null {
  if (!METHODS.includes(method)) {
    return { status: 405, code: "method_not_allowed", detail: `No route takes ${method}.` };
  }
  const detail = "The path is not valid percent-encoded UTF-8.";
  return hasDecodablePath(url) ? null : { status: 400, code: "malformed_path", detail };
}

function hasDecodablePath(url = ""): boolean {
  try {
    decodeURIComponent(url.split("?", 1)[0] ?? "");
    return true;
  } catch {
    return false;
  }
}

function refuse(response: ServerResponse, problem: Problem): void {
  const allow = METHODS.join(", ");
  response.writeHead(problem.status, { "content-type": "application/problem+json", allow });
  response.end(JSON.stringify({ title: STATUS_CODES[problem.status], ...problem }));
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const message = hasErrorCode(cause, "EADDRINUSE")
      ? `Port ${port} is already in use, perhaps by Deskbook itself.\n` +
        "Stop that program, or set PORT to another number."
      : `Deskbook cannot listen on ${host}, port ${port}. Check DESKBOOK_HOST and PORT.`;
    throw new Error(message, { cause });
  }
}

export function localUrl(host: string, port: number): string {
  return `http://${urlHost(host)}:${port}`;
}

function urlHost(host: string): string {
  if (REACHED_AS_LOCALHOST.includes(host)) return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}
