import { exportTable } from "@/lib/features/workflows/tables/export-table";
import { downloadRoute } from "../../../download-route";

export const POST = downloadRoute(exportTable);
