import { describeApi } from "@/lib/operation/rest/openapi";
import { allRoutes } from "../routes/all";

export const GET = (): Response => Response.json(describeApi("/api/v1", allRoutes));
