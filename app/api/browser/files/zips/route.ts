import { answerZip } from "@/app/api/answer-upload";
import { browserRoute } from "@/lib/server/operation/browser-route";

export const POST = browserRoute(answerZip);
