import { exportPlaybookRedline } from "@/lib/features/workflows/playbooks/reviewing/export-redline";
import { downloadRoute } from "../../../posted-routes";

export const POST = downloadRoute(exportPlaybookRedline);
