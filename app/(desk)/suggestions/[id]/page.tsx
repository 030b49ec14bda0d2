import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SuggestionView } from "@/components/reviews/suggestion-view";
import { buttonStyle } from "@/components/ui/button-style";
import { Link } from "@/components/ui/link";
import { PageFrame } from "@/components/ui/page-frame";
import type { RouteProps } from "@/components/ui/query";
import { getSuggestion } from "@/lib/features/library/suggestions/get-suggestion";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Suggestion" };

export default async function SuggestionPage(
  props: RouteProps<{ id: string }>,
): Promise<ReactNode> {
  const suggestion = await load(getSuggestion, { suggestion_id: (await props.params).id });
  return (
    <PageFrame
      title={`Suggestion for ${suggestion.skill.title}`}
      actions={
        <Link href={`/skills/${suggestion.skill.id}`} className={buttonStyle()}>
          Open the skill
        </Link>
      }
    >
      <SuggestionView suggestion={suggestion} />
    </PageFrame>
  );
}
