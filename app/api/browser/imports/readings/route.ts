import { browserRoute } from "@/lib/server/operation/browser-route";
import { answerReading } from "../../../answer-upload";

export const POST = browserRoute(answerReading);
