import { type ImportedConversation, UnreadableConversation } from "./types";

export async function* readExport(file: Blob): AsyncGenerator<ImportedConversation> {
  if (file.size > 0)
    throw new UnreadableConversation("Exports cannot be read yet. Paste the text.");
  yield* [];
}
