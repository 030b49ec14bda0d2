import { toast } from "sonner";
import { useChange } from "@/components/ui/use-change";
import { versionAdvice } from "@/lib/core/skill-file";
import { updateSkillAction } from "@/lib/features/library/editing/actions";
import type { SkillRow } from "@/lib/features/library/skills/skill-row";
import type { EditorSession } from "./editor-session";

/** Confirms a save and, if the version was left behind, offers the one that the edit calls for. */
export function useSavedToast(session: EditorSession): (saved: SkillRow) => void {
  const change = useChange();
  return ({ id: skill_id, display_name, revision, published }) => {
    const { skill } = session.start;
    const advice =
      skill && revision !== skill.base_revision
        ? versionAdvice(skill.base_fields, session.document.reparse().fields)
        : null;
    const saved = `Saved “${display_name}”.${published ? "" : " This revision is not in use yet."}`;
    if (!advice) return void toast(saved);

    const { version, level, reason } = advice;
    const update = { skill_id, version, base_revision: revision, note: `Version ${version}` };
    toast(saved, {
      description: `${reason} That calls for a new ${level} version.`,
      action: { label: `Set ${version}`, onClick: () => void change(updateSkillAction, update) },
      duration: 15_000,
    });
  };
}
