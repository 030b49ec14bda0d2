import { z } from "zod";
import { modelPolicy } from "@/lib/features/identity/organization/connected-models";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery, pageOf, type ResultOf } from "@/lib/server/operation";
import { modelSettings } from "./model-settings";

const modelChoice = modelSettings.pick({
  name: true,
  tier: true,
  context_tokens: true,
  supports_tools: true,
});

export const listModels = defineQuery({
  summary: "List the models to choose from, the default first",
  route: "GET /models",
  input: z.object({}),
  output: pageOf(modelChoice).extend({
    minimum_inference_tier: z.int().nullable().describe("The floor that binds everyone."),
  }),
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
