import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReviewView } from "@/components/reviews/review-view";
import { ButtonLink, PageFrame } from "@/components/ui";
import type { RouteProps } from "@/components/ui/query";
import { getReview } from "@/lib/features/library/reviews/get-review";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Review" };

export default async function ReviewPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const review = await load(getReview, { review_id: (await props.params).id });
  return (
    <PageFrame
      title={`Review of ${review.title}`}
      actions={
        review.skill_id && (
          <ButtonLink href={`/skills/${review.skill_id}`}>Open the skill</ButtonLink>
        )
      }
    >
      <ReviewView review={review} />
    </PageFrame>
  );
}
