"use server";

import { asAction } from "@/lib/server/operation/action";
import { chooseWording, dropWording } from "./choose-wording";
import { draftWording } from "./draft-wording";
import { getPlaybookReceipt } from "./get-receipt";
import { getReviewedContract } from "./get-review";
import { overruleVerdict, pointOutClause } from "./overrule-verdict";
import { startPlaybookReview } from "./start-review";
import { cancelPlaybookReview, deletePlaybookReview, retryPlaybookReview } from "./steer-review";

export const cancelPlaybookReviewAction = asAction(cancelPlaybookReview);
export const chooseWordingAction = asAction(chooseWording);
export const deletePlaybookReviewAction = asAction(deletePlaybookReview);
export const draftWordingAction = asAction(draftWording);
export const dropWordingAction = asAction(dropWording);
export const getPlaybookReceiptAction = asAction(getPlaybookReceipt);
export const getReviewedContractAction = asAction(getReviewedContract);
export const overruleVerdictAction = asAction(overruleVerdict);
export const pointOutClauseAction = asAction(pointOutClause);
export const retryPlaybookReviewAction = asAction(retryPlaybookReview);
export const startPlaybookReviewAction = asAction(startPlaybookReview);
