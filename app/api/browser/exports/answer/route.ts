import { exportAnswer } from "@/lib/features/chat/answers/export-answer";
import { downloadRoute } from "../../../posted-routes";

export const POST = downloadRoute(exportAnswer);
