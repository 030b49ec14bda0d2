import { getLineage } from "@/lib/features/library/forks/get-lineage";
import { getUpstream } from "@/lib/features/library/forks/get-upstream";
import { mergeUpstream } from "@/lib/features/library/forks/merge-upstream";
import { previewUpstream } from "@/lib/features/library/forks/preview-upstream";
import { compareRevisions } from "@/lib/features/library/history/compare-revisions";
import { publishRevision } from "@/lib/features/library/history/publish-revision";
import { restoreRevision } from "@/lib/features/library/history/restore-revision";
import { commentOnReview } from "@/lib/features/library/reviews/comment-on-review";
import { decideReview } from "@/lib/features/library/reviews/decide-review";
import { getReview } from "@/lib/features/library/reviews/get-review";
import { listReviews } from "@/lib/features/library/reviews/list-reviews";
import { readReviewFile } from "@/lib/features/library/reviews/read-review-file";
import { setReviewDate } from "@/lib/features/library/reviews/set-review-date";
import { submitReview } from "@/lib/features/library/reviews/submit-review";
import { withdrawReview } from "@/lib/features/library/reviews/withdraw-review";
import { commentOnSuggestion } from "@/lib/features/library/suggestions/comment-on-suggestion";
import { decideSuggestion } from "@/lib/features/library/suggestions/decide-suggestion";
import { getSuggestion } from "@/lib/features/library/suggestions/get-suggestion";
import { listSuggestions } from "@/lib/features/library/suggestions/list-suggestions";
import { readSuggestionFile } from "@/lib/features/library/suggestions/read-suggestion-file";
import { suggestChange } from "@/lib/features/library/suggestions/suggest-change";
import { suggestFromFork } from "@/lib/features/library/suggestions/suggest-from-fork";
import { listInbox } from "@/lib/features/workflows/inbox/list-inbox";
import { markInboxRead } from "@/lib/features/workflows/inbox/mark-inbox-read";
import { created, noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

/** A skill's life: its history, forks, suggestions and reviews. */
export const reviewRoutes: RestRoute[] = [
  route("GET", "/user-skills/{skill_id}/compare", compareRevisions),
  route("POST", "/user-skills/{skill_id}/versions/{revision}/restore", restoreRevision),
  route("POST", "/user-skills/{skill_id}/versions/{revision}/publish", publishRevision),

  route("GET", "/user-skills/{skill_id}/lineage", getLineage),
  route("GET", "/user-skills/{skill_id}/upstream", getUpstream),
  route("GET", "/user-skills/{skill_id}/upstream/changes", previewUpstream),
  route("POST", "/user-skills/{skill_id}/upstream/merge", mergeUpstream),
  route("POST", "/user-skills/{skill_id}/upstream/suggest", suggestFromFork, created),

  route("POST", "/skills/{ref}/suggestions", suggestChange, created),
  route("GET", "/user-skills/{skill_id}/suggestions", listSuggestions),
  route("GET", "/suggestions/{suggestion_id}", getSuggestion),
  route("GET", "/suggestions/{suggestion_id}/file", readSuggestionFile),
  route("POST", "/suggestions/{suggestion_id}/comments", commentOnSuggestion, created),
  route("POST", "/suggestions/{suggestion_id}/decision", decideSuggestion),

  route("GET", "/user-skills/{skill_id}/reviews", listReviews),
  route("POST", "/user-skills/{skill_id}/reviews", submitReview, created),
  route("PUT", "/user-skills/{skill_id}/review-by", setReviewDate),
  route("GET", "/reviews/{review_id}", getReview),
  route("DELETE", "/reviews/{review_id}", withdrawReview, noContent),
  route("GET", "/reviews/{review_id}/file", readReviewFile),
  route("POST", "/reviews/{review_id}/comments", commentOnReview, created),
  route("POST", "/reviews/{review_id}/decision", decideReview),

  route("GET", "/inbox", listInbox),
  route("POST", "/inbox/read", markInboxRead, noContent),
];
