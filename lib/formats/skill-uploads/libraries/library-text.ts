import type { Budget } from "../budget";
import { readAll, type SourceFile } from "../files/source-file";
import { type DecodedText, decodeText } from "../text/decode-text";
import { admitLibrary } from "./library-size";

/** Text that is copied from a chat comes in a code fence. Its lines are emptied, to keep their numbers. */
const OPENING_FENCE = /^\s*```\w*[ \t]*(?=[\r\n])/;
const CLOSING_FENCE = "```";

/** The text of a CSV or JSON file, without what an editor or a chat put around it. */
export async function readLibraryText(
  file: SourceFile,
  path: string,
  budget: Budget,
): Promise<DecodedText> {
  admitLibrary(path, file.size, budget);
  const { text, repairs } = decodeText(await readAll(file), path);
  return { text: withoutFence(text.replace(/^\ufeff/, "")), repairs };
}

function withoutFence(text: string): string {
  const trimmed = text.trimEnd();
  if (!OPENING_FENCE.test(trimmed) || !trimmed.endsWith(CLOSING_FENCE)) return text;
  return trimmed.slice(0, -CLOSING_FENCE.length).replace(/```\w*/, "");
}
