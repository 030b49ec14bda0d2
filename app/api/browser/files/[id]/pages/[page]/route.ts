import { getPagePicture } from "@/lib/features/chat/documents/get-page-picture";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { download } from "@/lib/server/operation/rest/responses";

export const GET = browserRoute<{ id: string; page: string }>(async (caller, _request, params) =>
  download(await getPagePicture(caller, { file_id: params.id, page: params.page })),
);
