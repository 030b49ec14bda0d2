import { ArchiveRestore } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { AliasField } from "@/components/library/alias-field";
import { Button } from "@/components/ui/button";
import { callAction, plainWords } from "@/components/ui/call-action";
import { TextField } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import { checkNamesAction } from "@/lib/features/library/editing/actions";
import { restoreSkillAction } from "@/lib/features/library/editing/actions";
import type { NameCheck } from "@/lib/features/library/editing/check-names";

const NAME_TAKEN = ["slug_taken", "slash_alias_taken"];

/** Archiving freed the skill's names. If another has taken one since, this asks for a new one. */
export function RestoreButton({ skill }: { skill: SkillDetail }): ReactNode {
  const router = useRouter();
  const [clash, setClash] = useState<NameCheck>();

  async function restore(): Promise<void> {
    const result = await callAction(restoreSkillAction, { skill_id: skill.id });
    if (result.ok) return router.refresh();

    const names = { skill_id: skill.id, slug: skill.name, slash_alias: skill.slash_alias ?? "" };
    const check =
      NAME_TAKEN.includes(result.problem.code) && (await callAction(checkNamesAction, names));
    if (check && check.ok) setClash(check.data);
    else toast.error(plainWords(result.problem));
  }

  return (
    <>
      <Button variant="primary" onClick={restore}>
        <ArchiveRestore /> Restore
      </Button>
      {clash && <NewNamesDialog skill={skill} clash={clash} onClose={() => setClash(undefined)} />}
    </>
  );
}

interface NewNamesProps {
  skill: SkillDetail;
  clash: NameCheck;
  onClose: () => void;
}

function NewNamesDialog({ skill, clash, onClose }: NewNamesProps): ReactNode {
  const [alias, setAlias] = useState(clash.alias_error ? "" : (skill.slash_alias ?? ""));
  const taken = [
    clash.slug_error && `the short name ${skill.name}`,
    clash.alias_error && `the alias ${skill.slash_alias}`,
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
            defaultValue={clash.free_slug}
            error={errorFor("slug") ?? errorFor("new_name") ?? errorFor("source")}
          />
          <AliasField value={alias} onChange={setAlias} serverError={errorFor("slash_alias")} />
        </>
      )}
    </FormDialog>
  );
}
