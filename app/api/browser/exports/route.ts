import { exportSkills } from "@/lib/features/workflows/exchange/export-skills";
import { downloadRoute } from "../../download-route";

export const POST = downloadRoute(exportSkills);
