"use server";

import { commentOnReview } from "@/lib/features/library/reviews/comment-on-review";
import { decideReview } from "@/lib/features/library/reviews/decide-review";
import { setReviewDate } from "@/lib/features/library/reviews/set-review-date";
import { submitReview } from "@/lib/features/library/reviews/submit-review";
import { withdrawReview } from "@/lib/features/library/reviews/withdraw-review";
import { commentOnSuggestion } from "@/lib/features/library/suggestions/comment-on-suggestion";
import { decideSuggestion } from "@/lib/features/library/suggestions/decide-suggestion";
import {
  previewForkSuggestion,
  suggestFromFork,
} from "@/lib/features/library/suggestions/suggest-from-fork";
import { asAction } from "@/lib/server/operation/action";

export const submitReviewAction = asAction(submitReview);
export const decideReviewAction = asAction(decideReview);
export const withdrawReviewAction = asAction(withdrawReview);
export const commentOnReviewAction = asAction(commentOnReview);
export const setReviewDateAction = asAction(setReviewDate);
export const previewForkSuggestionAction = asAction(previewForkSuggestion);
export const suggestFromForkAction = asAction(suggestFromFork);
export const decideSuggestionAction = asAction(decideSuggestion);
export const commentOnSuggestionAction = asAction(commentOnSuggestion);
