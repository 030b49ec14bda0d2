import { distilSkill } from "@/lib/features/workflows/capture/distil-skill";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import { postedRoute } from "../../posted-routes";

const MAX_BYTES = 64 * 1024;

export const POST = postedRoute(distilSkill, MAX_BYTES, jsonLines);
