import { describeApi } from "@/lib/server/operation/rest/openapi";
import { allRoutes } from "../routes";

export const GET = (): Response => Response.json(describeApi("/api/v1", allRoutes));
