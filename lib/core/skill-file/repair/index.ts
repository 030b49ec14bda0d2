import { unlessRefused } from "../edit/rewrite";
import { LIMITS } from "../limits";
import { parseSkill } from "../parse-skill";
import { applyEdits } from "../text";
import type { Repair } from "../types";
import { mendLineEnds, removeByteOrderMark } from "./encoding";
import { mendFences } from "./fences";
import { addDescription, addFrontmatter, mendName } from "./identity";
import { keepCutValues, mendFlagsAndTiers, respellKeys } from "./lint-fixes";
import type { Origin, Step } from "./mend";
import { movePreamble } from "./preamble";
import { reportMends } from "./report";
import { keepStatedTier } from "./stranded-tier";
import { undoEscapedAmounts, undoPortableExport } from "./undo-export";
import { removeMargin, unwrapCodeFence } from "./wrapping";
import {
  indentContinuations,
  mendBullets,
  mendColons,
  mendIndentation,
  removeRepeats,
} from "./yaml/layout";
import { quoteValues, straightenQuotes } from "./yaml/quoting";

/** From the outside in: each step relies on the ones before it. */
const STEPS: Step[] = [
  removeByteOrderMark,
  mendLineEnds,
  unwrapCodeFence,
  movePreamble,
  removeMargin,
  mendFences,
  addFrontmatter,
  mendIndentation,
  mendBullets,
  mendColons,
  indentContinuations,
  straightenQuotes,
  quoteValues,
  removeRepeats,
  undoPortableExport,
  undoEscapedAmounts,
  respellKeys,
  keepCutValues,
  mendFlagsAndTiers,
  mendName,
  addDescription,
];

/** One repair can uncover another: the keys under `LQ_AI` mean nothing until it is respelt. */
const MAX_ROUNDS = 5;

/** No repair could bring a longer text within the limit. */
const MAX_LENGTH = 4 * LIMITS.source;

/**
 * Mends what a person, an editor or a chat did to a SKILL.md or a plain prompt, and undoes a
 * portable export. What is ambiguous is left for `lintSkill` to explain. Never throws.
 */
export function repairSkill(text: string, origin: Origin): { source: string; repairs: Repair[] } {
  if (text.length > MAX_LENGTH) return { source: text, repairs: [] };

  const repairs: Repair[] = [];
  let skill = parseSkill(text);
  function take(step: Step): void {
    // A repair that would break the settings or pass a limit is left for the linter to name.
    const mends = unlessRefused(() => [...step(skill, origin)]) ?? [];
    if (mends.length === 0) return;
    repairs.push(...reportMends(skill.source, mends));
    const edits = mends.flatMap((mend) => mend.edits);
    skill = parseSkill(applyEdits(skill.source, edits));
  }

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = skill;
    STEPS.forEach(take);
    if (skill === before) break;
  }
  take((mended) => keepStatedTier(mended, text));
  return { source: skill.source, repairs };
}
