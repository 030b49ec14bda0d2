import { exportSkills } from "@/lib/features/workflows/exchange/export-skills";
import { downloadRoute } from "../../posted-routes";

export const POST = downloadRoute(exportSkills);
