import type { RestRoute } from "@/lib/operation/rest/route";
import { accountRoutes } from "./accounts";
import { auditLogRoutes } from "./audit-log";
import { captureRoutes } from "./captures";
import { chatRoutes } from "./chats";
import { documentRoutes } from "./documents";
import { exchangeRoutes } from "./exchange";
import { organizationRoutes } from "./organization";
import { reviewRoutes } from "./reviews";
import { skillRoutes } from "./skills";
import { teamRoutes } from "./teams";

export const allRoutes: RestRoute[] = [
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
];
