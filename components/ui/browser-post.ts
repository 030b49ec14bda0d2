import type { Problem } from "@/lib/core/problem";
import type { StreamFailure } from "@/lib/server/operation/rest/responses";
import { UNREACHABLE } from "./call-action";

/** Posts to one of the browser's own routes. Throws an Error whose message can be shown. */
export async function browserPost(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`/api/browser/${path}`, { method: "POST", ...init }).catch(() => {
    throw new Error(UNREACHABLE.detail);
  });
  if (response.ok) return response;
  const problem = (await response.json().catch(() => UNREACHABLE)) as Problem;
  throw new Error(problem.detail, { cause: problem });
}

/** A streamed response's items, in batches as they arrive. Its failure is thrown, as above. */
export async function* jsonLinesOf<Item>(
  response: Response,
): AsyncGenerator<Exclude<Item, StreamFailure>[]> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  // The browser's own words for it, such as "network error", help nobody.
  const next = async (): Promise<ReadableStreamReadResult<string> | undefined> =>
    reader?.read().catch((cause: unknown) => {
      throw new Error("The connection was lost.", { cause });
    });
  let unfinished = "";
  for (let read = await next(); read && !read.done; read = await next()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop() ?? "";
    const items: unknown[] = lines.map((line) => JSON.parse(line) as unknown);
    yield items.filter((item) => !isFailure(item)) as Exclude<Item, StreamFailure>[];
    const failure = items.find(isFailure);
    if (failure) throw new Error(failure.error.detail);
  }
}

function isFailure(item: unknown): item is StreamFailure {
  return (item as Partial<StreamFailure>).type === "error";
}
