import type { ReactNode } from "react";
import { ButtonLink, Notice } from "@/components/ui";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import type { UpstreamState } from "@/lib/features/library/forks/get-upstream";
import { ProvenanceLine } from "./provenance-line";
import { SuggestToSource } from "./suggest-to-source";

/** Where a fork came from and, for its editors, what can pass between the two. */
export function UpstreamNotice(props: {
  skill: SkillDetail;
  upstream: UpstreamState | null;
}): ReactNode {
  const { skill, upstream } = props;
  if (!skill.provenance) return null;
  const canSuggest = skill.can.manage && skill.is_latest && upstream?.source?.takes_suggestions;
  const openId = upstream?.source?.open_suggestion_id;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <ProvenanceLine provenance={skill.provenance} />
        {canSuggest && (
          <SuggestToSource
            fork={{ id: skill.id, revision: skill.revision }}
            replaces={Boolean(openId)}
          />
        )}
      </div>
      {openId && (
        <Notice
          action={
            <ButtonLink href={`/suggestions/${openId}`} size="small">
              Open the suggestion
            </ButtonLink>
          }
        >
          Your suggestion from this fork is waiting for the source’s owner.
        </Notice>
      )}
      {upstream?.state === "behind" && (
        <Notice
          action={
            <ButtonLink href={`/skills/${skill.id}/upstream`} size="small">
              See the changes
            </ButtonLink>
          }
        >
          {upstream.source.title} has published changes that this fork does not have.
        </Notice>
      )}
    </>
  );
}
