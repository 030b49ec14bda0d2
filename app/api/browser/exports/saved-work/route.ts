import { exportSavedWork } from "@/lib/features/chat/workspaces/saved-work";
import { downloadRoute } from "../../../posted-routes";

export const POST = downloadRoute(exportSavedWork);
