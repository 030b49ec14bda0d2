import { exportReceipts } from "@/lib/features/chat/receipts/export-receipts";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { download } from "@/lib/server/operation/rest/responses";

export const POST = browserRoute<{ id: string }>(async (caller, _request, { id }) =>
  download(await exportReceipts(caller, { chat_id: id })),
);
