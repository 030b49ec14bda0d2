import { fileRoute } from "@/app/api/answer-file";
import { readReviewFile } from "@/lib/features/library/reviews/read-review-file";

export const GET = fileRoute(readReviewFile, "review_id");
