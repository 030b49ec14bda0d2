import { trySkill } from "@/lib/features/chat/trials/try-skill";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import { postedRoute } from "../../posted-routes";

const MAX_BYTES = 20 * 2 ** 20;

export const POST = postedRoute(trySkill, MAX_BYTES, jsonLines);
