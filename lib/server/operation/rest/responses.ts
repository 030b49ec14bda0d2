import "server-only";
import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { problem, type Problem } from "@/lib/core/problem";
import type { Caller } from "../define";
import { problemFrom } from "../problem";

export function problemResponse(problem: Problem, headers: Record<string, string> = {}): Response {
  return Response.json(
    { type: "about:blank", title: STATUS_CODES[problem.status], ...problem },
    {
      status: problem.status,
      headers: {
        "Content-Type": "application/problem+json",
        ...(problem.status === 401 && { "WWW-Authenticate": "Bearer" }),
        ...(problem.retry_after && { "Retry-After": String(problem.retry_after) }),
        ...headers,
      },
    },
  );
}

/** The last item of a stream that failed, since by then its status has been sent. */
export const streamFailure = z.object({ type: z.literal("error"), error: problem });

export type StreamFailure = z.output<typeof streamFailure>;

interface Asked {
  caller: Caller;
}

/** Server-sent events: each a line of JSON, and then `[DONE]`. */
export function eventStream(events: AsyncGenerator<unknown>, asked: Asked): Response {
  return streamed(events, asked, "text/event-stream", (json = "[DONE]") => `data: ${json}\n\n`);
}

export function jsonLines(items: AsyncGenerator<unknown>, asked: Asked): Response {
  return streamed(items, asked, "application/x-ndjson", (json) => (json ? `${json}\n` : ""));
}

/** Asks for each item as the client reads. `frame` is called once more, with nothing, at the end. */
function streamed(
  items: AsyncGenerator<unknown>,
  { caller }: Asked,
  type: string,
  frame: (json?: string) => string,
): Response {
  const encoder = new TextEncoder();
  // A generator that has thrown is done, so the next pull ends the stream.
  const failure = (error: unknown): IteratorResult<StreamFailure> => ({
    value: { type: "error", error: problemFrom(error, caller.requestId) },
  });
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await items.next().catch(failure);
      controller.enqueue(encoder.encode(done ? frame() : frame(JSON.stringify(value))));
      if (done) controller.close();
    },
    async cancel() {
      await items.return(undefined);
    },
  });
  return new Response(body, {
    headers: {
      "Content-Type": `${type}; charset=utf-8`,
      // Compression and proxies would each hold the items back.
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}

export interface Download {
  name: string;
  body: BodyInit;
  type?:
    | "application/zip"
    | "application/x-ndjson"
    | "text/csv; charset=utf-8"
    | "image/jpeg"
    | "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
}

/** Never rendered by the browser, whatever a user put in the file or its name. */
export function download({ name, body, type }: Download): Response {
  const encodedName = encodeURIComponent(name).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return new Response(body, {
    headers: {
      "Content-Type": type ?? "application/octet-stream",
      "Content-Disposition": `attachment; filename*=UTF-8''${encodedName}`,
      "Cache-Control": "no-store",
    },
  });
}
