import { posix } from "node:path";
import { decodeContent, type EncodedContent } from "@/lib/features/library/skills/files";
import type { Operation } from "@/lib/server/operation";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { download } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";

/** A route that downloads one file of whatever the path's id names. */
export function fileRoute(
  read: Operation<never, { path: string } & EncodedContent>,
  idField: string,
): ReturnType<typeof browserRoute<{ id: string }>> {
  return browserRoute(async (caller, request, { id }) => {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const file = await invoke(read, {
      caller: { ...caller, door: "download" },
      input: { ...query, [idField]: id },
    });
    return download({ name: posix.basename(file.path), body: decodeContent(file) });
  });
}
