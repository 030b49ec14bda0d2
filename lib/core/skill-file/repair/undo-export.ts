import type { ParsedSkill } from "../parse-skill";
import { withAmountsRestored } from "../portable/amounts";
import { restorePortable } from "../portable/restore";
import { editBetween, type Mend } from "./mend";

export function* undoPortableExport({ source }: ParsedSkill): Generator<Mend> {
  const restored = restorePortable(source);
  if (restored === null) return;
  yield {
    code: "portable_restored",
    message: "Restored the settings that were packed away when this skill was made portable.",
    edits: [editBetween(source, restored)],
  };
}

export function* undoEscapedAmounts(skill: ParsedSkill): Generator<Mend> {
  const restored = withAmountsRestored(skill);
  if (restored === null) return;
  yield {
    code: "amounts_restored",
    message: "Took out the backslashes that an export put before dollar amounts.",
    edits: [editBetween(skill.source, restored)],
  };
}
