import { importChat } from "@/lib/features/chat/chats/import-chat";
import { distilSkill } from "@/lib/features/workflows/capture/distil-skill";
import { jsonLines, problemResponse } from "@/lib/server/operation/rest/responses";
import {
  created,
  invoke,
  type RestRequest,
  type RestRoute,
  route,
} from "@/lib/server/operation/rest/route";

export const captureRoutes: RestRoute[] = [
  route("POST", "/chats/import", importChat, created),
  { method: "POST", path: "/captures", operation: distilSkill, handle: capture },
];

/** The outcome alone, or a line for each step on the way to it. */
async function capture(request: RestRequest): Promise<Response> {
  const events = await invoke(distilSkill, request);
  if (request.raw.headers.get("Accept")?.includes("application/x-ndjson"))
    return jsonLines(events, request);

  for await (const event of events) {
    if (event.type === "error") return problemResponse(event.error);
    if (event.type === "complete") return Response.json({ ...event, type: undefined });
  }
  throw new Error("Distilling ended without an outcome.");
}
