import { exportMyData } from "@/lib/features/workflows/exchange/export-my-data";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { download } from "@/lib/server/operation/rest/responses";

export const POST = browserRoute(async (caller) => download(await exportMyData(caller, {})));
