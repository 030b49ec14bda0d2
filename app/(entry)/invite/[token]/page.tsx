import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadLink } from "@/components/accounts/dead-link";
import { InvitationForm } from "@/components/accounts/entry-forms";
import { ProviderButton } from "@/components/accounts/provider-button";
import { CenteredCard } from "@/components/shell/centered-card";
import type { RouteProps } from "@/components/ui/query";
import { describeLink } from "@/lib/features/identity/accounts/describe-link";
import { describeSingleSignOn } from "@/lib/features/identity/accounts/single-sign-on";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Join" };

export default async function InvitationPage(
  props: RouteProps<{ token: string }>,
): Promise<ReactNode> {
  const { token } = await props.params;
  const link = await load(describeLink, { token });
  if (link.kind !== "invitation")
    return <DeadLink remedy="If you have not joined yet, ask your admin for a new link." />;

  const provider = await load(describeSingleSignOn, {});
  const how = provider ? `Continue with ${provider}, or choose a password.` : "Choose a password.";
  return (
    <CenteredCard title="Join Deskbook" lead={`${how} You will sign in as ${link.user.email}.`}>
      <ProviderButton provider={provider} query={{ invitation: token }} />
      <InvitationForm token={token} name={link.user.display_name} />
    </CenteredCard>
  );
}
