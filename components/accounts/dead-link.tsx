import type { ReactNode } from "react";
import { CenteredCard } from "@/components/shell/centered-card";
import { ButtonLink } from "@/components/ui";

export function DeadLink({ remedy }: { remedy: string }): ReactNode {
  return (
    <CenteredCard
      title="This link no longer works"
      lead={`It has been used, or it has expired. ${remedy}`}
    >
      <ButtonLink href="/sign-in">Sign in</ButtonLink>
    </CenteredCard>
  );
}
