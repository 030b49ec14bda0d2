import { fileRoute } from "@/app/api/answer-file";
import { readSuggestionFile } from "@/lib/features/library/suggestions/read-suggestion-file";

export const GET = fileRoute(readSuggestionFile, "suggestion_id");
