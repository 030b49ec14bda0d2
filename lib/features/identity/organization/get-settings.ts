import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation/define";
import { loadOrganization, presentSettings } from "./organization";

export const getSettings = defineQuery({
  route: "GET /admin/settings",
  input: z.object({}),
  authorize: adminsOnly,
  run: async ({ db }) => presentSettings(await loadOrganization(db)),
});
