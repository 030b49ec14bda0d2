import { sectionOf } from "@/lib/core/skill-file/body/sections";
import { type ComparedText, type ReadRow, Side } from "./side";
import { type Flag, unsharedIn } from "./unshared";

export { type ComparedText, Side } from "./side";
export type { Flag } from "./unshared";

export interface Differences {
  onlyInFiles: Flag[];
  onlyInDraft: Flag[];
}

/** An example’s figures are invented, and neither need the file’s nor stand in for them. */
const EXAMPLE = /^(?:an? |worked |illustrative |short )*examples?(?: \w+)?\s*(?:$|[:(–—-])/i;
const TAKES_A_POSITION =
  /\b(?:accept|reject|refuse|resist|insist|prefer|fall[\s-]?back|escalate|concede|must|agree|require)s?\b/i;
const BINDS = /\b(?:shall|must|will|may|agrees?|undertakes?)\b/i;

/**
 * The rows and figures that the files and the draft do not share. It compares words and numbers,
 * and knows nothing of their meaning. What was in the skill `earlier` did not come from the files.
 */
export function compareWithFiles(files: Side, texts: ComparedText[], earlier = ""): Differences {
  const draft = new Side(texts, ({ heading }) => !EXAMPLE.test(heading));
  const contracts = new Set(files.rows.filter(isCited).map(({ part }) => part));

  function flagInFile(row: ReadRow): Flag[] {
    // Much of a contract, such as its parties and its date, is no matter for a rule.
    const isContract = contracts.has(row.part);
    return unsharedIn(row, files, draft, {
      row: !isContract || isCited(row) || BINDS.test(row.plain),
      figure: ({ unit }) => !isContract || !["", "date"].includes(unit),
    });
  }

  const title = /^# +(.*)/m.exec(texts[0]?.text ?? "")?.[1]?.trim();

  function flagInDraft(row: ReadRow): Flag[] {
    const written = texts[row.part]?.text.slice(row.from, row.to) ?? "";
    if (earlier.includes(written)) return [];
    // Every skill says when it applies and how to answer, which no playbook does.
    const section = sectionOf(row.heading);
    const isFrame = section !== undefined && section !== "workflow";
    const isRule = !isFrame && (row.structured || TAKES_A_POSITION.test(row.plain));
    const isUnderTopic =
      section === undefined && row.heading !== title && row.topicWords.length > 0;
    return unsharedIn(row, draft, files, {
      row: isRule || isUnderTopic,
      figure: ({ unit }) => unit !== "" || isRule || isUnderTopic,
    });
  }

  return {
    onlyInFiles: files.rows.flatMap(flagInFile),
    onlyInDraft: draft.rows.flatMap(flagInDraft),
  };
}

function isCited({ glossWords }: ReadRow): boolean {
  return glossWords.length > 0;
}
