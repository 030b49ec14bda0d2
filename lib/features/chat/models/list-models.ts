import { z } from "zod";
import { modelPolicy } from "@/lib/features/identity/organization/connected-models";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";

/** The models to choose from, the default first, and the floor that binds everyone. */
export const listModels = defineQuery({
  route: "GET /models",
  input: z.object({}),
  authorize: anyoneSignedIn,
  async run({ db }) {
    const { models, firmFloor } = await modelPolicy(db);
    return {
      items: models.map((model) => ({
        name: model.name,
        tier: model.tier,
        context_tokens: model.contextTokens,
        supports_tools: model.supportsTools,
      })),
      next_cursor: null,
      minimum_inference_tier: firmFloor?.tier ?? null,
    };
  },
});

export type ModelChoices = ResultOf<typeof listModels>;
