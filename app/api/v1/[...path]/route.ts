import { restRouter } from "@/lib/server/operation/rest/router";
import { allRoutes } from "../routes";

const handle = restRouter("/api/v1", allRoutes);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
