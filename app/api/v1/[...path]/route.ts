import { restRouter } from "@/lib/operation/rest/router";
import { accountRoutes } from "../routes/accounts";
import { auditLogRoutes } from "../routes/audit-log";
import { captureRoutes } from "../routes/captures";
import { chatRoutes } from "../routes/chats";
import { documentRoutes } from "../routes/documents";
import { exchangeRoutes } from "../routes/exchange";
import { organizationRoutes } from "../routes/organization";
import { reviewRoutes } from "../routes/reviews";
import { skillRoutes } from "../routes/skills";
import { teamRoutes } from "../routes/teams";

const handle = restRouter("/api/v1", [
  ...accountRoutes,
  ...teamRoutes,
  ...skillRoutes,
  ...reviewRoutes,
  ...exchangeRoutes,
  ...documentRoutes,
  ...captureRoutes,
  ...chatRoutes,
  ...organizationRoutes,
  ...auditLogRoutes,
]);

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
