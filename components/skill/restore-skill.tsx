import { ArchiveRestore } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { AliasField } from "@/components/library/alias-field";
import { Button, FormDialog, Notice, TextField } from "@/components/ui";
import { callAction, plainWords } from "@/components/ui/call-action";
import type { FreeNames } from "@/lib/core/problem";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import { restoreSkillAction } from "@/lib/features/library/editing/actions";

/** Archiving freed the skill's names. If another has taken one since, this asks for a new one. */
export function RestoreButton({ skill }: { skill: SkillDetail }): ReactNode {
  const router = useRouter();
  const [free, setFree] = useState<FreeNames>();

  async function restore(): Promise<void> {
    const result = await callAction(restoreSkillAction, { skill_id: skill.id });
    if (result.ok) router.refresh();
    else if (result.problem.free_names) setFree(result.problem.free_names);
    else toast.error(plainWords(result.problem));
  }

  return (
    <>
      <Button variant="primary" onClick={restore}>
        <ArchiveRestore /> Restore
      </Button>
      {free && <NewNamesDialog skill={skill} free={free} onClose={() => setFree(undefined)} />}
    </>
  );
}

interface NewNamesProps {
  skill: SkillDetail;
  free: FreeNames;
  onClose: () => void;
}

function NewNamesDialog({ skill, free, onClose }: NewNamesProps): ReactNode {
  const [alias, setAlias] = useState(free.slash_alias ?? "");
  const taken = [
    free.new_name !== skill.name && `the short name ${skill.name}`,
    free.slash_alias !== skill.slash_alias && `the alias ${skill.slash_alias}`,
  ];
  return (
    <FormDialog
      title={`Restore ${skill.title}`}
      description={`Since it was archived, ${taken.filter(Boolean).join(" and ")} went to another skill. Choose what this one answers to now.`}
      onClose={onClose}
      action={restoreSkillAction}
      toInput={(value) => ({
        skill_id: skill.id,
        new_name: value("slug"),
        slash_alias: alias || null,
      })}
      submitLabel="Restore with these names"
    >
      {(errorFor) => (
        <>
          <TextField
            label="Short name"
            name="slug"
            autoComplete="off"
            defaultValue={free.new_name}
            error={errorFor("slug") ?? errorFor("new_name") ?? errorFor("source")}
          />
          <AliasField value={alias} onChange={setAlias} serverError={errorFor("slash_alias")} />
          {free.needs_review && (
            <Notice tone="warning">
              This skill needs review. Under a new short name, people get it back only once you have
              submitted it and it is approved.
            </Notice>
          )}
        </>
      )}
    </FormDialog>
  );
}
