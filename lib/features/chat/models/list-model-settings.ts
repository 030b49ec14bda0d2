import { z } from "zod";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation/define";
import { presentModel } from "./model-settings";

/** The default comes first. */
export const listModelSettings = defineQuery({
  route: "GET /admin/models",
  input: z.object({}),
  authorize: adminsOnly,
  run: async ({ db }) => ({
    items: (await connectedModels(db)).map(presentModel),
    next_cursor: null,
  }),
});
