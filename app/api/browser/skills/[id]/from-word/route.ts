import { browserRoute } from "@/lib/server/operation/browser-route";
import { answerReturnedWord } from "../../../../answer-upload";

export const POST = browserRoute<{ id: string }>((caller, request, { id }) =>
  answerReturnedWord(caller, request, id),
);
