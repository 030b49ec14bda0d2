import { exportTable } from "@/lib/features/workflows/tables/export-table";
import { downloadRoute } from "../../../posted-routes";

export const POST = downloadRoute(exportTable);
