import type { RestRoute } from "@/lib/server/operation/rest/route";
import { accountRoutes } from "./accounts";
import { answerRoutes } from "./answers";
import { auditLogRoutes } from "./audit-log";
import { captureRoutes } from "./captures";
import { chatRoutes } from "./chats";
import { connectionRoutes } from "./connections";
import { documentRoutes } from "./documents";
import { exchangeRoutes } from "./exchange";
import { matterRoutes } from "./matters";
import { organizationRoutes } from "./organization";
import { reviewRoutes } from "./reviews";
import { skillRoutes } from "./skills";
import { tableRoutes } from "./tables";
import { teamRoutes } from "./teams";
import { testBenchRoutes } from "./test-bench";

export const allRoutes: RestRoute[] = [
  ...accountRoutes,
  ...teamRoutes,
  ...skillRoutes,
  ...reviewRoutes,
  ...exchangeRoutes,
  ...documentRoutes,
  ...captureRoutes,
  ...chatRoutes,
  ...answerRoutes,
  ...connectionRoutes,
  ...matterRoutes,
  ...tableRoutes,
  ...testBenchRoutes,
  ...organizationRoutes,
  ...auditLogRoutes,
];
