import { exportSavedWork } from "@/lib/features/workspaces/saved-work";
import { downloadRoute } from "../../../download-route";

export const POST = downloadRoute(exportSavedWork);
