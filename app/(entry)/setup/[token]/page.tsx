import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadLink } from "@/components/accounts/dead-link";
import { SetupForm } from "@/components/accounts/entry-forms";
import { CenteredCard } from "@/components/shell/centered-card";
import type { RouteProps } from "@/components/ui/query";
import { describeLink } from "@/lib/features/identity/accounts/describe-link";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Set up" };

export default async function SetupPage(props: RouteProps<{ token: string }>): Promise<ReactNode> {
  const { token } = await props.params;
  const link = await load(describeLink, { token });
  if (link.kind !== "setup")
    return <DeadLink remedy="If nobody has an account yet, restart Deskbook for a new link." />;

  return (
    <CenteredCard
      title="Set up Deskbook"
      lead="Create the first account. As its admin, you can then invite colleagues and make teams."
    >
      <SetupForm token={token} />
    </CenteredCard>
  );
}
