import { exportSavedWork } from "@/lib/features/chat/workspaces/saved-work";
import { downloadRoute } from "../../../download-route";

export const POST = downloadRoute(exportSavedWork);
