import type { Sources } from "@/lib/core/citations/cite";
import { citeField } from "@/lib/core/citations/quotations";
import { namePages } from "@/lib/core/citations/scans";
import { readCell } from "@/lib/core/output-formats/cell";
import { splitText } from "@/lib/core/prompt/split-text";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import { judgeCitations } from "@/lib/features/chat/answers/judge-citations";
import type { ReadableDocument } from "@/lib/features/chat/documents/readable";
import { askModel, patiently } from "@/lib/features/chat/runtime/ask-model";
import { uploaded } from "@/lib/features/chat/runtime/turns";
import type { Db } from "@/lib/server/database";
import { hasFault } from "@/lib/server/models/ending";
import { LASTING_FAULTS, SIZE_FAULTS } from "@/lib/server/models/faults";
import { refusalFor } from "@/lib/server/models/stream-reply";
import type { CellView } from "./get-table";
import type { TableSetup } from "./prepare-table";
import type { Column } from "./table";

export interface Row {
  document: ReadableDocument;
  sources: Sources;
}

type Filled = Omit<CellView, "retrying">;

const SMALLEST_PART_TOKENS = 500;

export const failed = (error: string): Filled => ({
  status: "failed",
  value: null,
  citations: [],
  error,
});
const NOT_FOUND: Filled = { status: "not_found", value: null, citations: [], error: null };

/** "Not found" means that every part was read. An answer with no real quotation is not shown. */
export async function fillCell(
  db: Db,
  setup: TableSetup,
  { document, sources }: Row,
  column: Column,
  stop: AbortSignal,
): Promise<Filled> {
  async function search(text: string, isPart: boolean, correction = ""): Promise<Filled[]> {
    const scope = isPart ? "This is one part of a longer document. " : "";
    const message = {
      content: `${scope}Column: ${column.name}\nQuestion: ${column.query}${correction}`,
      documents: [uploaded({ ...document, text })],
      from: setup.system.from,
    };
    const question = { system: setup.system, message, stop };
    const reply = await patiently(() => askModel(db, setup.model, question), stop);
    stop.throwIfAborted();

    if (reply.status === "failed") {
      // These would fail every cell alike, so they stop the table, which can then be resumed.
      if (reply.fault === "withheld" || hasFault(reply, [...LASTING_FAULTS, "unreachable"])) {
        throw refusalFor(reply);
      }
      // The provider counts tokens in its own way, and has the last word.
      const half = Math.ceil(0.6 * estimateTokens(text));
      return hasFault(reply, SIZE_FAULTS) && half >= SMALLEST_PART_TOKENS
        ? searchAll(splitText(text, half))
        : [failed(reply.detail)];
    }
    const reading = readCell(reply.text);
    const cell = reading.ok ? reading.value : null;
    if (cell?.found === false) return [NOT_FOUND];
    const citations =
      cell?.quotes.flatMap((quote) => citeField(quote, 0, sources, cell.answer)) ?? [];
    if (cell && citations.some(({ passage }) => passage))
      return [{ status: "found", value: cell.answer, citations, error: null }];

    const where = document.scannedPages.length > 0 ? "recognised text" : "document";
    const fault = cell
      ? `None of the words that the model quoted are in the ${where}.`
      : "The model’s reply could not be read.";
    return correction
      ? [failed(fault)]
      : search(
          text,
          isPart,
          `\n\nAn earlier reply failed. ${fault} Follow the form of the reply exactly.`,
        );
  }

  async function searchAll(parts: string[]): Promise<Filled[]> {
    const results: Filled[] = [];
    for (const part of parts) results.push(...(await search(part, part !== document.text)));
    return results;
  }

  const cell = combine(await searchAll(splitText(document.text, setup.room)));
  if (cell.status === "not_found" && document.doubtfulPages.length > 0) {
    const value = `No answer was found, but the scan is hard to read on ${namePages(document.doubtfulPages)}.`;
    return { ...cell, status: "unsure", value };
  }
  if (!column.ensemble || !setup.panel) return cell;
  const hearing = {
    documents: [document],
    claimOf: () => `${column.query}\n${cell.value}`,
    stop,
    isPatient: true,
  };
  const citations = await judgeCitations(db, setup.panel, cell.citations, hearing);
  stop.throwIfAborted();
  return { ...cell, citations };
}

/** Parts may disagree, as an amendment does with its contract. Each answer is kept, with its place. */
function combine(parts: Filled[]): Filled {
  const failure = parts.find(({ status }) => status === "failed");
  const found = parts.filter(({ status }) => status === "found");
  if (failure || found.length === 0) return failure ?? NOT_FOUND;

  const distinct = [...new Map(found.map((part) => [part.value, part])).values()];
  const placeOf = ({ citations }: Filled): string =>
    citations.find(({ location }) => location)?.location ?? "elsewhere";
  const values = distinct.map((part) =>
    distinct.length > 1 ? `(${placeOf(part)}) ${part.value}` : part.value,
  );
  const citations = new Map(
    found.flatMap((part) => part.citations).map((citation) => [citation.quote, citation]),
  );
  return {
    status: "found",
    value: values.join("\n"),
    citations: [...citations.values()],
    error: null,
  };
}
