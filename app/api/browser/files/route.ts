import { browserRoute } from "@/lib/server/operation/browser-route";
import { answerUpload } from "../../answer-upload";

export const POST = browserRoute(answerUpload);
