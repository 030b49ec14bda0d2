import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadLink } from "@/components/accounts/dead-link";
import { ResetForm } from "@/components/accounts/entry-forms";
import { CenteredCard } from "@/components/shell/centered-card";
import type { RouteProps } from "@/components/ui/query";
import { describeResetLink } from "@/lib/features/accounts/reset-password";
import { load } from "@/lib/operation/page";

export const metadata: Metadata = { title: "Choose a new password" };

export default async function ResetPage(props: RouteProps<{ token: string }>): Promise<ReactNode> {
  const { token } = await props.params;
  const holder = await load(describeResetLink, { token });
  if (!holder) return <DeadLink remedy="Ask your admin for a new link." />;

  return (
    <CenteredCard title="Choose a new password" lead={`For ${holder.email}.`}>
      <ResetForm token={token} />
    </CenteredCard>
  );
}
