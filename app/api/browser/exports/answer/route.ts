import { exportAnswer } from "@/lib/features/chat/answers/export-answer";
import { downloadRoute } from "../../../download-route";

export const POST = downloadRoute(exportAnswer);
