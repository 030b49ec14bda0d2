// What the redline's worker process can be asked. Requests and results are plain data.
import type { CitedDocument } from "@/lib/core/citations/cite";
import { QuotableText } from "@/lib/core/citations/find-quote";
import { asItNowReads } from "@/lib/core/citations/readings";
import { type ChangePlace, withoutMarks } from "@/lib/core/output-formats/changes";
import { TooLarge } from "../office/xml";
import { placeChanges, type Placement, type Wording } from "./place-changes";
import {
  ChangeNotPlaced,
  placeInDocx,
  type RedlineChange,
  type RedlineCopy,
  redlineDocx,
} from "./redline-docx";

type Source = Pick<CitedDocument, "text" | "locations">;

interface Placed {
  places: ChangePlace[];
  /** Why the Word file could not be used. The places are then those in its text. */
  fault?: { isTooLarge: boolean; error: unknown };
}

type Built = { bytes: Uint8Array } | { index: number; problem: string };

export const REDLINE_JOBS = {
  /** For each text, how many of the changes it has a place for. */
  async count({ texts, changes }: { texts: string[]; changes: Wording[] }): Promise<number[]> {
    return texts.map((text) => placeInText(text, changes).filter((one) => "edits" in one).length);
  },

  async place(job: Source & { word: Uint8Array | null; changes: Wording[] }): Promise<Placed> {
    const { text, word, changes } = job;
    const inText = (): ChangePlace[] => placesOf(job, changes, placeInText(text, changes));
    if (!word) return { places: inText() };
    try {
      return { places: placesOf(job, changes, await placeInDocx(word, changes)) };
    } catch (error) {
      return { places: inText(), fault: { isTooLarge: error instanceof TooLarge, error } };
    }
  },

  async build(job: {
    word: Uint8Array;
    changes: RedlineChange[];
    copy: RedlineCopy;
  }): Promise<Built> {
    try {
      return { bytes: await redlineDocx(job.word, job.changes, job.copy) };
    } catch (error) {
      if (!(error instanceof ChangeNotPlaced)) throw error;
      return { index: error.index, problem: error.problem };
    }
  },
};

export type JobName = keyof typeof REDLINE_JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof REDLINE_JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof REDLINE_JOBS)[Name]>>;

function placeInText(text: string, changes: Wording[]): Placement[] {
  // What stands for the reader's marks here would be taken for the marks of notes.
  const plain = asItNowReads(text).replaceAll("\u200b", "");
  return placeChanges({ text: plain, fields: [], controls: [], notes: [] }, changes);
}

/** Clause numbers come from the text that the model read, since a Word file does not store them. */
function placesOf(source: Source, changes: Wording[], placements: Placement[]): ChangePlace[] {
  const quotable = new QuotableText(asItNowReads(source.text));
  return placements.map((placement, index) => {
    const [span, another] = quotable.findAll(withoutMarks(changes[index]?.find ?? ""));
    // Words that are once in the body can be again in a note or a comment, which come after it.
    const isCertain = span && ("edits" in placement || !another);
    const location = isCertain && source.locations.findLast(({ start }) => start <= span.from);
    const clause = location ? location.label : null;
    if ("problem" in placement)
      return { problem: placement.problem, clause, effects: [], spans: [] };
    const spans = placement.edits.map(({ from, to }) => ({ from, to }));
    return { problem: null, clause, effects: placement.effects, spans, passage: placement.passage };
  });
}
