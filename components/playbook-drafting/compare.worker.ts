import type { TextFolder } from "@/lib/core/confidentiality/skill-texts";
import { type ComparedText, compareWithFiles, Side } from "@/lib/core/file-comparison";
import { draftTexts } from "@/lib/core/rule-drafting/draft-texts";

/** The files come once, and then the draft each time that it changes. */
export type Question = { files: ComparedText[] } | { folder: TextFolder; earlier: string };

let files = new Side([]);

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  if ("files" in data) files = new Side(data.files);
  else postMessage(compareWithFiles(files, draftTexts(data.folder), data.earlier));
});
