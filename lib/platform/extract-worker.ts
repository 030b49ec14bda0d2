// The process that reads one document.
import { Worker } from "node:worker_threads";
import { extractText, UnreadableDocument } from "../document-text";
import type { ExtractionReply, ExtractionRequest } from "./extract-protocol";

/** A thread of its own, since reading never pauses. It also ends a process whose server has died. */
const WATCHDOG = `
  const { milliseconds, memoryBytes } = require("node:worker_threads").workerData;
  const stop = () => process.kill(process.pid, "SIGKILL");
  setTimeout(stop, milliseconds);
  setInterval(() => process.memoryUsage.rss() > memoryBytes && stop(), 25);
`;

process.once("message", (request: ExtractionRequest) => {
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: request.limits });
  void answer(request).then((reply) => process.send?.(reply));
});
process.once("disconnect", () => process.exit());

// PDF.js leaves promises behind when a file is damaged, and has reported the damage by then.
process.on("unhandledRejection", () => undefined);

async function answer({ bytes, fileName }: ExtractionRequest): Promise<ExtractionReply> {
  try {
    return { outcome: "read", document: await extractText(bytes, fileName) };
  } catch (error) {
    if (error instanceof UnreadableDocument) {
      return { outcome: "refused", code: error.code, message: error.message };
    }
    return { outcome: "failed", error: error instanceof Error ? error : new Error(String(error)) };
  }
}
