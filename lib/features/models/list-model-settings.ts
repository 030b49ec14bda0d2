import { z } from "zod";
import { adminsOnly } from "@/lib/access/account-policy";
import { defineQuery } from "@/lib/operation/define";
import { connectedModels } from "./connected-models";
import { presentModel } from "./model-settings";

/** The default comes first. */
export const listModelSettings = defineQuery({
  input: z.object({}),
  authorize: adminsOnly,
  run: async ({ db }) => ({
    items: (await connectedModels(db)).map(presentModel),
    next_cursor: null,
  }),
});
