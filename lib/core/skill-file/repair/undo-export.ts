import type { ParsedSkill } from "../parse-skill";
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
