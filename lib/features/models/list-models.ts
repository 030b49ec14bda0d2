import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { operatorFloor } from "./clear-model";
import { connectedModels } from "./connected-models";

/** The models to choose from, the default first, and the floor that binds everyone. */
export const listModels = defineQuery({
  input: z.object({}),
  authorize: anyoneSignedIn,
  run: async ({ db }) => ({
    items: (await connectedModels(db)).map((model) => ({
      name: model.name,
      tier: model.tier,
      context_tokens: model.contextTokens,
      supports_tools: model.supportsTools,
    })),
    next_cursor: null,
    minimum_inference_tier: (await operatorFloor(db))?.tier ?? null,
  }),
});

export type ModelChoices = ResultOf<typeof listModels>;
