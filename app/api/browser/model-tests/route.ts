import { testModel } from "@/lib/features/chat/models/test-model";
import { postedRoute } from "../../posted-routes";

const MAX_BYTES = 2 ** 16;

// A page runs its server actions in turn, so a model that hangs would hold up every save.
export const POST = postedRoute(testModel, MAX_BYTES, (tested) => Response.json(tested));
