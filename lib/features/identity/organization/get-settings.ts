import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation";
import { loadOrganization, organizationSettings, presentSettings } from "./organization";

export const getSettings = defineQuery({
  summary: "Get the firm's settings",
  route: "GET /admin/settings",
  input: z.object({}),
  output: organizationSettings,
  authorize: adminsOnly,
  run: async ({ db }) => presentSettings(await loadOrganization(db)),
});
