import { asItNowReads, type CitedDocument } from "@/lib/citations/cite";
import type { ProposedChange } from "@/lib/output-formats/changes";
import type { Db } from "@/lib/platform/database";
import { describeError, log } from "@/lib/platform/log";
import { placeChanges, type Placement } from "@/lib/redline/place-changes";
import { placeInDocx } from "@/lib/redline/redline-docx";
import { TooLargeToEdit } from "@/lib/redline/word-package";

// A type alias, since Prisma takes only those for a JSON column.
export type RedlinePlan = {
  file_id: string | null;
  file_name: string | null;
  /** Why there is no Word file to download, or null. */
  unavailable: string | null;
  /** For each change, why it cannot be made, or null. */
  problems: (string | null)[];
};

const problemsOf = (placements: Placement[]): RedlinePlan["problems"] =>
  placements.map((placement) => ("problem" in placement ? placement.problem : null));

/** The changes are to whichever document has the most of their words. `documents` are newest first. */
export async function placeRedline(
  db: Db,
  changes: ProposedChange[],
  documents: CitedDocument[],
): Promise<RedlinePlan> {
  const unplaced = (problems: RedlinePlan["problems"]): number => problems.filter(Boolean).length;
  const [best] = documents
    .map((document) => ({
      document,
      problems: problemsOf(placeChanges(asItNowReads(document.text), changes)),
    }))
    .sort((a, b) => unplaced(a.problems) - unplaced(b.problems));
  const attach = "Attach the Word file to get these as tracked changes.";
  if (!best)
    return {
      file_id: null,
      file_name: null,
      unavailable: attach,
      problems: changes.map(() => null),
    };

  const plan = {
    file_id: best.document.id,
    file_name: best.document.name,
    problems: best.problems,
  };
  const word = await db.document.findFirst({
    where: { id: plan.file_id, format: "docx" },
    select: { bytes: true },
  });
  if (!word) return { ...plan, unavailable: attach };
  try {
    return {
      ...plan,
      unavailable: null,
      problems: problemsOf(await placeInDocx(word.bytes, changes)),
    };
  } catch (error) {
    if (error instanceof TooLargeToEdit)
      return { ...plan, unavailable: "This Word file is too large to be marked up here." };
    log().warn({ error: describeError(error) }, "a Word file could not be opened for editing");
    return {
      ...plan,
      unavailable: "This Word file cannot be marked up. Save it again in Word, and attach that.",
    };
  }
}
