"use server";

import { asAction } from "@/lib/server/operation/action";
import { decideReview } from "./decide-review";
import { setReviewDate } from "./set-review-date";
import { submitReview } from "./submit-review";
import { withdrawReview } from "./withdraw-review";

export const decideReviewAction = asAction(decideReview);
export const setReviewDateAction = asAction(setReviewDate);
export const submitReviewAction = asAction(submitReview);
export const withdrawReviewAction = asAction(withdrawReview);
