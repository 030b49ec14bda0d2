import { describeApi } from "@/lib/server/operation/rest/openapi";
import { allRoutes } from "../routes/all";

export const GET = (): Response => Response.json(describeApi("/api/v1", allRoutes));
