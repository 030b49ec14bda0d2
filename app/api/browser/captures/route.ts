import { postedRoute } from "@/app/api/posted-routes";
import { distilSkill } from "@/lib/features/workflows/capture/distil-skill";
import { jsonLines } from "@/lib/server/operation/rest/responses";

const MAX_BYTES = 64 * 1024;

export const POST = postedRoute(distilSkill, MAX_BYTES, jsonLines);
