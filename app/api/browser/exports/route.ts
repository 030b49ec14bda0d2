import { exportSkills } from "@/lib/features/exchange/export-skills";
import { downloadRoute } from "../../download-route";

export const POST = downloadRoute(exportSkills);
