import { z } from "zod";
import {
  anyoneSignedIn,
  canReadAuditLog,
  canReadReceipts,
  isAdmin,
  teamIdsOf,
} from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { presentUser } from "./user";

export const getMe = defineQuery({
  route: "GET /users/me",
  input: z.object({}),
  authorize: anyoneSignedIn,
  run: async ({ db, actor }) => ({
    ...presentUser(actor),
    can: {
      administer: isAdmin(actor),
      read_audit_log: canReadAuditLog(actor),
      read_receipts: canReadReceipts(actor),
    },
    /** The teams to which this person may save a skill or hand one over. */
    administered_teams: await db.team.findMany({
      where: { id: { in: teamIdsOf(actor, "admin") } },
      select: { id: true, name: true },
      orderBy: { name: "asc" },
    }),
  }),
});

export type Me = ResultOf<typeof getMe>;
