import { z } from "zod";
import { retryAnswer } from "@/lib/features/chat/messages/retry-answer";
import { sendMessage } from "@/lib/features/chat/messages/send-message";
import { distilEvent, distilled, distilSkill } from "@/lib/features/workflows/capture/distil-skill";
import { exportSkills } from "@/lib/features/workflows/exchange/export-skills";
import { importItem } from "@/lib/features/workflows/exchange/plan-import";
import type { RouteLine } from "@/lib/server/operation/contract";
import {
  download,
  jsonLines,
  problemResponse,
  streamFailure,
} from "@/lib/server/operation/rest/responses";
import { invoke, type RestRequest, type RestRoute } from "@/lib/server/operation/rest/route";
import { answerImport } from "../answer-import";
import {
  answerPlaybook,
  answerReading,
  answerReturnedWord,
  answerUpload,
  answerZip,
} from "../answer-upload";
import { answerDelivery } from "./answer-delivery";

/** The few routes that do more than hand on a request and send back the result. */
export const DELIVERIES: Partial<Record<RouteLine, Partial<RestRoute>>> = {
  "POST /chats/{chat_id}/messages": answerDelivery(sendMessage),
  "POST /chats/{chat_id}/retry": answerDelivery(retryAnswer),
  "POST /captures": {
    content: { "application/json": distilled, "application/x-ndjson": distilEvent },
    handle: capture,
  },
  "POST /imports": {
    takesUploads: true,
    content: {
      "application/json": z.object({ items: z.array(importItem) }),
      "application/x-ndjson": importItem.or(streamFailure),
    },
    handle: answerImport,
  },
  "POST /imports/readings": {
    takesUploads: true,
    handle: ({ caller, raw }) => answerReading(caller, raw),
  },
  "POST /skills/{ref}/suggestions/from-word": {
    takesUploads: true,
    handle: ({ caller, raw, input }) => answerReturnedWord(caller, raw, input.ref),
  },
  "POST /files": {
    takesUploads: true,
    mayGoOn: true,
    handle: ({ caller, raw }) => answerUpload(caller, raw),
  },
  "POST /files/zips": { takesUploads: true, handle: ({ caller, raw }) => answerZip(caller, raw) },
  "POST /playbooks/imports": {
    takesUploads: true,
    handle: ({ caller, raw }) => answerPlaybook(caller, raw),
  },
  "GET /skills/{ref}/export": {
    filled: ["refs"],
    handle: async ({ caller, input: { ref, ...rest } }) =>
      download(await invoke(exportSkills, { caller, input: { ...rest, refs: [ref] } })),
  },
};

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
