import { z } from "zod";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, pageOf } from "@/lib/server/operation";
import { modelSettings, presentModel } from "./model-settings";

export const listModelSettings = defineQuery({
  summary: "List the models with their settings, the default first",
  route: "GET /admin/models",
  input: z.object({}),
  output: pageOf(modelSettings),
  authorize: adminsOnly,
  run: async ({ db }) => ({
    items: (await connectedModels(db)).map(presentModel),
    next_cursor: null,
  }),
});
