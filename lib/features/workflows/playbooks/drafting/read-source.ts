import { withoutBlanks } from "@/lib/core/citations/live-text";
import { splitText } from "@/lib/core/prompt/split-text";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import { askForTerms, correctionOf } from "@/lib/core/rule-drafting/instructions";
import {
  type Checked,
  checkTerms,
  type CountedTopic,
  joinChecked,
  type SetAside,
  type Term,
} from "@/lib/core/rule-drafting/terms";
import type { ReadableDocument } from "@/lib/features/chat/documents/readable";
import type { ClearedModel } from "@/lib/features/chat/models/clear-model";
import { askModel, patiently, throwIfLasting } from "@/lib/features/chat/runtime/ask-model";
import { refuseIfTooLarge } from "@/lib/features/chat/runtime/plan-run";
import { uploaded } from "@/lib/features/chat/runtime/turns";
import type { SourcedText } from "@/lib/features/library/protection/material";
import { contractRow } from "@/lib/features/workflows/tables/check-rule";
import { database, type Prisma } from "@/lib/server/database";
import { GaveWay } from "@/lib/server/jobs/turns";
import type { RunningJob } from "@/lib/server/jobs/worker";
import { hasFault } from "@/lib/server/models/ending";
import { SIZE_FAULTS } from "@/lib/server/models/faults";
import type { Reply } from "@/lib/server/models/stream-reply";
import type { DraftingSource } from "./drafting";

// All in tokens.
/** For a document’s name and markers, and a second try’s correction. */
const WRAPPING = 700;
const SMALLEST_PART = 400;
/** The terms of a longer part would not fit in one answer. */
const LARGEST_PART = 12_000;
/** Of the room, for the topics and positions that have been found so far. */
const KNOWN_SHARE = 0.4;

export interface Reader {
  job: RunningJob;
  model: ClearedModel;
  system: SourcedText;
  /** What has been found in all the files, given what has been found in this one. */
  known: (terms: Term[]) => CountedTopic[];
  save: (data: Prisma.RuleSourceUpdateManyMutationInput) => Promise<unknown>;
}

/** For a part of a document and what is known so far. Refuses a model that has too little. */
export function roomFor(systemPrompt: string, model: ClearedModel): number {
  const parts = [
    { label: "Instructions", text: systemPrompt },
    { label: "Room for a document", tokens: WRAPPING + 2 * SMALLEST_PART },
  ];
  return refuseIfTooLarge(parts, model) + 2 * SMALLEST_PART;
}

/**
 * Goes on from wherever it had got to, and stores each reply as it comes. Returns why the document
 * could not be read to its end, or null. A fault that would fail every document is thrown.
 */
export async function readSource(
  reader: Reader,
  source: DraftingSource,
  document: ReadableDocument,
): Promise<string | null> {
  const { job, model, system } = reader;
  // A comment or a hidden note was never agreed, and must not become standard wording.
  const { document: live, sources } = contractRow(document);
  const text = withoutBlanks(live.text);
  const room = roomFor(system.text, model);
  let size = Math.min(Math.floor((1 - KNOWN_SHARE) * room), LARGEST_PART);
  let { readTo, found } = progressOf(source, document);
  let correction = "";

  while (readTo < text.length) {
    if (job.turn.aborted) throw new GaveWay();
    const rest = text.slice(readTo);
    const [part = "", next] = splitText(rest, size);
    const content = askForTerms(reader.known(found.terms), KNOWN_SHARE * room) + correction;
    const reply = await ask(reader, content, { ...document, text: part });
    const checked = reply.status === "complete" ? checkTerms(reply.text, sources) : null;

    if (checked) found = joinChecked(found, checked);
    const isDone = checked && (checked.setAside.length === 0 || correction);
    if (isDone) readTo += next === undefined ? rest.length : rest.lastIndexOf(next, part.length);
    await reader.save({ ...found, readTo, reading: document.reading, ...receiptOf(reply, model) });

    if (reply.status === "failed") {
      throwIfLasting(reply);
      size = Math.floor(estimateTokens(part) / 2);
      const isTooLong = reply.fault === "cut_short" || hasFault(reply, SIZE_FAULTS);
      if (!isTooLong || size < SMALLEST_PART) return reply.detail;
    } else if (!checked && correction) return "The model’s reply could not be read.";
    else correction = isDone ? "" : correctionOf(checked);
  }

  if (found.terms.length > 0 || found.setAside.length === 0) return null;
  await reader.save({ readTo: 0 });
  return "Nothing that the model said of it was borne out by a quotation.";
}

/** Offsets into an earlier reading of the file say nothing of this one. */
function progressOf(
  { reading, readTo, terms, setAside }: DraftingSource,
  document: ReadableDocument,
): { readTo: number; found: Checked } {
  return reading === document.reading
    ? { readTo, found: { terms: terms as Term[], setAside: setAside as SetAside[] } }
    : { readTo: 0, found: { terms: [], setAside: [] } };
}

async function ask(
  { job, model, system }: Reader,
  content: string,
  part: ReadableDocument,
): Promise<Reply & { text: string }> {
  const message = { content, documents: [uploaded(part)], from: system.from };
  const question = { system, message, stop: job.signal };
  const reply = await patiently(() => askModel(database(), model, question), job.signal);
  job.signal.throwIfAborted();
  return reply;
}

function receiptOf(reply: Reply, model: ClearedModel): Prisma.RuleSourceUpdateManyMutationInput {
  return {
    model: model.name,
    tier: model.tier,
    inputTokens: { increment: reply.inputTokens ?? 0 },
    outputTokens: { increment: reply.outputTokens ?? 0 },
  };
}
