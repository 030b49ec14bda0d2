import { exportReceipts } from "@/lib/features/receipts/export-receipts";
import { browserRoute } from "@/lib/operation/browser-route";
import { download } from "@/lib/operation/rest/responses";

export const POST = browserRoute<{ id: string }>(async (caller, _request, { id }) =>
  download(await exportReceipts(caller, { chat_id: id })),
);
