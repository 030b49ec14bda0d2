"use server";

import { asAction } from "@/lib/server/operation/action";
import { decideSuggestion } from "./decide-suggestion";
import { suggestDraft } from "./suggest-draft";
import { previewForkSuggestion, suggestFromFork } from "./suggest-from-fork";

export const decideSuggestionAction = asAction(decideSuggestion);
export const previewForkSuggestionAction = asAction(previewForkSuggestion);
export const suggestDraftAction = asAction(suggestDraft);
export const suggestFromForkAction = asAction(suggestFromFork);
