import { fileRoute } from "@/app/api/answer-file";
import { readSuggestionFile } from "@/lib/features/suggestions/read-suggestion-file";

export const GET = fileRoute(readSuggestionFile, "suggestion_id");
