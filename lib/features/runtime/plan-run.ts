import { type ClearedModel, clearModel } from "@/lib/features/models/clear-model";
import type { Context } from "@/lib/operation/define";
import type { Db } from "@/lib/platform/database";
import { Refusal } from "@/lib/platform/errors";
import { explainOversize, roomLeft, type SizedPart } from "@/lib/prompt/size";
import { floorsOf, type TierFloor } from "@/lib/prompt/tiers";
import { composePrompt, type Prompt, type PromptRequest } from "./compose-prompt";
import { partsOf, type Turn } from "./turns";

export interface RunRequest extends PromptRequest {
  turns: Turn[];
  /** Null asks for the default. */
  modelName: string | null;
  /** Reads the material's own floor. The skills' and the operator's are added here. */
  floor?: (db: Db) => Promise<TierFloor | null>;
}

export interface RunPlan extends RunRequest {
  model: ClearedModel;
  prompt: Prompt;
  /** In tokens, for what tools return. */
  room: number;
}

/** Everything that must hold before a byte is sent. Throws a Refusal otherwise. */
export async function planRun(ctx: Context, request: RunRequest): Promise<RunPlan> {
  const model = await clearModel(ctx.db, request.modelName, await floorsFor(ctx.db, request));
  const prompt = await composePrompt(ctx, request, model);

  const room = refuseIfTooLarge([...prompt.parts, ...partsOf(request.turns)], model);
  return { ...request, model, prompt, room };
}

export async function floorsFor(
  db: Db,
  { floor, skills }: RunRequest,
): Promise<(TierFloor | null)[]> {
  return [(await floor?.(db)) ?? null, ...skills.flatMap(({ skill }) => floorsOf(skill.fields))];
}

/** Returns the tokens that are left. */
export function refuseIfTooLarge(parts: SizedPart[], model: ClearedModel): number {
  const room = roomLeft(parts, model.contextTokens);
  if (room < 0) {
    throw new Refusal({
      status: 413,
      code: "prompt_too_large",
      detail: `Nothing was sent, because this is too long for ${model.name} and Deskbook never cuts a text to fit. ${explainOversize(parts, model.contextTokens)} Choose a larger model, or start again with less.`,
    });
  }
  return room;
}
