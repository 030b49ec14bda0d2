import { z } from "zod";
import { adminsOnly } from "@/lib/access/account-policy";
import { defineQuery } from "@/lib/operation/define";
import { loadOrganization, presentSettings } from "./organization";

export const getSettings = defineQuery({
  input: z.object({}),
  authorize: adminsOnly,
  run: async ({ db }) => presentSettings(await loadOrganization(db)),
});
