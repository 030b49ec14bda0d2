// The process that reads one document.
import "server-only";
import { extractText, UnreadableDocument } from "@/lib/formats/document-text";
import type { Extraction, ExtractionReply } from "./extract-in-process";
import { serveOneJob } from "./serve-one-job";

// PDF.js leaves promises behind when a file is damaged, and has reported the damage by then.
process.on("unhandledRejection", () => undefined);

serveOneJob(async ({ bytes, fileName }: Extraction): Promise<ExtractionReply> => {
  try {
    return { outcome: "read", document: await extractText(bytes, fileName) };
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    return { outcome: "refused", code: error.code, message: error.message };
  }
});
