import { postedRoute } from "@/app/api/posted-routes";
import { addAttachments } from "@/lib/features/chat/documents/add-attachments";
import { jsonLines } from "@/lib/server/operation/rest/responses";

const MAX_BYTES = 2 ** 16;

export const POST = postedRoute(addAttachments, MAX_BYTES, jsonLines);
