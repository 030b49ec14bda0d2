"use server";

import { asAction } from "@/lib/server/operation/action";
import { commentOnReview } from "./comment-on-review";
import { commentOnSkill } from "./comment-on-skill";
import { commentOnSuggestion } from "./comment-on-suggestion";
import { deleteComment } from "./delete-comment";
import { editComment } from "./edit-comment";
import { listMentionable } from "./list-mentionable";
import { replyToComment } from "./reply-to-comment";
import { resolveThread } from "./resolve-thread";
import { showThread } from "./show-thread";

export const commentOnReviewAction = asAction(commentOnReview);
export const commentOnSkillAction = asAction(commentOnSkill);
export const commentOnSuggestionAction = asAction(commentOnSuggestion);
export const deleteCommentAction = asAction(deleteComment);
export const editCommentAction = asAction(editComment);
export const listMentionableAction = asAction(listMentionable);
export const replyToCommentAction = asAction(replyToComment);
export const resolveThreadAction = asAction(resolveThread);
export const showThreadAction = asAction(showThread);
