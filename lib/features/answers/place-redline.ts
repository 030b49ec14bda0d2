import type { CitedDocument } from "@/lib/citations/cite";
import { asItNowReads } from "@/lib/citations/readings";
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

/**
 * The changes are to whichever candidate has the most of their words, and of equals the newest.
 * `candidates` has a list for each message, newest first.
 */
export async function placeRedline(
  db: Db,
  changes: ProposedChange[],
  candidates: CitedDocument[][],
): Promise<RedlinePlan> {
  const [best, ...others] = candidates
    .flatMap((documents, age) =>
      documents.map((document) => {
        const problems = problemsOf(placeChanges(asItNowReads(document.text), changes));
        return { document, age, problems, placed: problems.filter((one) => !one).length };
      }),
    )
    .sort((a, b) => b.placed - a.placed);
  const attach = "Attach the Word file to get these as tracked changes.";
  const inNoFile = { file_id: null, file_name: null, problems: changes.map(() => null) };
  if (!best) return { ...inNoFile, unavailable: attach };

  // Their draft and our template share much of their wording, and a wrong guess sends them ours.
  const rival = others.find(({ age, placed }) => age === best.age && placed * 2 >= best.placed);
  if (rival && best.placed > 0) {
    const unavailable = `These changes fit both ${best.document.name} and ${rival.document.name}. Choose the one to mark up as the skill’s document, or attach it alone, and ask again.`;
    return { ...inNoFile, unavailable };
  }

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
