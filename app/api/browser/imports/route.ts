import { browserRoute } from "@/lib/server/operation/browser-route";
import { answerImport } from "../../answer-import";

export const POST = browserRoute((caller, raw) => {
  const input = Object.fromEntries(new URL(raw.url).searchParams);
  return answerImport({ caller, raw, input });
});
