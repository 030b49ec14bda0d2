import { browserRoute } from "@/lib/server/operation/browser-route";
import { answerPlaybook } from "../../../answer-upload";

export const POST = browserRoute(answerPlaybook);
