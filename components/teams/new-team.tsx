"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Choice, DialogButton, FormDialog, TextField } from "@/components/ui";
import { createTeamAction } from "@/lib/features/identity/teams/actions";

export function NewTeamButton(): ReactNode {
  return (
    <DialogButton variant="primary" dialog={<NewTeamDialog />}>
      <Plus /> New team
    </DialogButton>
  );
}

function NewTeamDialog(): ReactNode {
  const router = useRouter();
  return (
    <FormDialog
      title="New team"
      description="You add its members next."
      action={createTeamAction}
      toInput={(value) => ({ name: value("name"), join_as_admin: value("join") !== "" })}
      staysOpen
      onDone={(team) => router.push(`/teams/${team.id}`)}
      submitLabel="Create team"
    >
      {(errorFor) => (
        <>
          <TextField
            label="Team name"
            name="name"
            autoComplete="off"
            error={errorFor("name") ?? errorFor("slug")}
          />
          <Choice
            name="join"
            defaultChecked
            label="Join it as its admin"
            hint="Only a team’s members see the skills that it owns or is given."
          />
        </>
      )}
    </FormDialog>
  );
}
