import { exportTable } from "@/lib/features/tables/export-table";
import { downloadRoute } from "../../../download-route";

export const POST = downloadRoute(exportTable);
