import type { CitedDocument } from "@/lib/core/citations/cite";
import type { ProposedChange } from "@/lib/core/output-formats/changes";
import type { RedlinePlan } from "@/lib/core/output-formats/structured-parts";
import { quoted } from "@/lib/formats/plain-text/wording";
import type { Wording } from "@/lib/formats/redline/place-changes";
import { describeError, log } from "@/lib/server/log";
import type { Context } from "@/lib/server/operation";
import { redlineInBackground } from "@/lib/server/workers/redline-in-background";

const ATTACH = "Attach the Word file to get these as tracked changes.";
export const TOO_LARGE = "This Word file is too large to be marked up here.";

/**
 * The changes are to whichever candidate has the most of their words, and of equals the newest.
 * `candidates` has a list for each message, newest first.
 */
export async function placeRedline(
  ctx: Context,
  changes: ProposedChange[],
  candidates: CitedDocument[][],
): Promise<RedlinePlan> {
  try {
    const chosen = await chooseDocument(ctx, changes, candidates);
    return typeof chosen === "string"
      ? inNoFile(chosen)
      : await placeInDocument(ctx, chosen, changes);
  } catch (error) {
    // The answer is worth keeping without its Word file.
    log().error({ error: describeError(error) }, "a redline's changes could not be placed");
    return inNoFile("These changes could not be placed in the document. Ask for them again.");
  }
}

export async function placeInDocument(
  { db, actor }: Context,
  { id, name, text, locations, reading }: CitedDocument,
  changes: Wording[],
): Promise<RedlinePlan> {
  const file = await db.document.findFirst({
    where: { id, format: "docx" },
    select: { bytes: true },
  });
  const job = { text, locations, word: file?.bytes ?? null, changes };
  const placed = await redlineInBackground(actor.id, "place", job);
  const plan = { file_id: id, file_name: name, reading, places: placed?.places };

  if (!file) {
    const unavailable = `Only a .docx file can be redlined, and ${quoted(name)} is not one. ${ATTACH}`;
    return { ...plan, unavailable };
  }
  if (!placed || placed.fault?.isTooLarge) return { ...plan, unavailable: TOO_LARGE };
  if (!placed.fault) return { ...plan, unavailable: null };
  const error = describeError(placed.fault.error);
  log().warn({ error }, "a Word file could not be opened for editing");
  return {
    ...plan,
    unavailable: "This Word file cannot be marked up. Save it again in Word, and attach that.",
  };
}

/** The document, or why there is none. */
async function chooseDocument(
  { actor }: Context,
  changes: ProposedChange[],
  candidates: CitedDocument[][],
): Promise<CitedDocument | string> {
  const all = candidates.flatMap((some, age) => some.map((document) => ({ document, age })));
  if (all.length < 2) return all[0]?.document ?? ATTACH;

  const texts = all.map(({ document }) => document.text);
  const counts = await redlineInBackground(actor.id, "count", { texts, changes });
  const [best, ...others] = all
    .map((candidate, index) => ({ ...candidate, placed: counts?.[index] ?? 0 }))
    .sort((a, b) => b.placed - a.placed);
  const choose =
    "Choose the one to mark up as the skill’s document, or attach it alone, and ask again.";
  if (!counts || !best) return `These documents are too large to be compared. ${choose}`;

  // Their draft and our template share much of their wording, and a wrong guess sends them ours.
  const rival = others.find(({ age, placed }) => age === best.age && placed * 2 >= best.placed);
  if (!rival || best.placed === 0) return best.document;
  return `These changes fit both ${best.document.name} and ${rival.document.name}. ${choose}`;
}

function inNoFile(unavailable: string): RedlinePlan {
  return { file_id: null, file_name: null, unavailable };
}
