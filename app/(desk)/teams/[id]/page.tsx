import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TeamReviewPolicy } from "@/components/reviews/review-policy";
import { TeamActions } from "@/components/teams/team-actions";
import { TeamMembers } from "@/components/teams/team-members";
import { PageFrame } from "@/components/ui";
import type { RouteProps } from "@/components/ui/query";
import { getTeam } from "@/lib/features/identity/teams/get-team";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Team" };

export default async function TeamPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const team = await load(getTeam, { team_id: (await props.params).id });
  return (
    <PageFrame
      title={team.name}
      lead="Members use and fork the team’s skills. Its admins also edit and share them, and choose the members."
      actions={<TeamActions team={team} />}
    >
      <TeamMembers team={team} />
      <TeamReviewPolicy team={team} />
    </PageFrame>
  );
}
