import { browserRoute } from "@/lib/operation/browser-route";
import { answerUpload } from "../../answer-upload";

export const POST = browserRoute(answerUpload);
