import { randomUUID } from "node:crypto";
import { notFound } from "@/lib/core/errors";
import { openFeed } from "@/lib/features/workflows/feeds/feed";
import { readFeedArchive, readFeedIndex } from "@/lib/features/workflows/feeds/read-feed";
import type { Caller } from "@/lib/server/operation";
import { problemFrom } from "@/lib/server/operation/problem";
import { download, problemResponse } from "@/lib/server/operation/rest/responses";

const FILE = /^\.well-known\/agent-skills\/(?:index\.json|(?<slug>[a-z0-9-]{1,64})\.zip)$/;

export async function GET(
  _request: Request,
  context: { params: Promise<{ token: string; path: string[] }> },
): Promise<Response> {
  const requestId = randomUUID();
  try {
    const { token, path } = await context.params;
    const file = FILE.exec(path.join("/"));
    if (!file) throw notFound("file");
    const { feed_id, actor } = await openFeed(token);
    // Never the path itself, which holds the token.
    const caller: Caller = { actor, requestId, door: "feed", target: "GET /api/feeds/{token}" };
    const slug = file.groups?.slug;
    if (slug) return download(await readFeedArchive(caller, { feed_id, slug }));
    return Response.json(await readFeedIndex(caller, { feed_id }), {
      headers: { "Cache-Control": "no-store" },
    });
  } catch (error) {
    return problemResponse(problemFrom(error, requestId), { "Cache-Control": "no-store" });
  }
}
