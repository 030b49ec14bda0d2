import { doubtsAbout } from "@/lib/core/citations/scans";
import { Refusal } from "@/lib/core/errors";
import { joinParts } from "@/lib/core/prompt/assemble";
import { explainOversize, roomLeft, type SizedPart } from "@/lib/core/prompt/size";
import { type ClearedModel, clearModel } from "@/lib/features/chat/models/clear-model";
import type { Sourced, SourcedText } from "@/lib/features/library/protection/material";
import type { Context } from "@/lib/server/operation";
import { composePrompt, type Prompt, type PromptRequest } from "./compose-prompt";
import { contentsOf, partsOf, type Turn } from "./turns";

export interface RunRequest extends PromptRequest {
  turns: Turn[];
  /** Null asks for the default. */
  modelName: string | null;
  /** For the answer, about the request itself. */
  notices?: string[];
}

export interface RunPlan extends RunRequest {
  model: ClearedModel;
  prompt: Prompt;
  /** In tokens, for what tools return. */
  room: number;
}

/** Everything that must hold before a byte is sent. Throws a Refusal otherwise. */
export async function planRun(ctx: Context, request: RunRequest): Promise<RunPlan> {
  const model = await clearModel(ctx.db, request.modelName, everythingIn(request));
  const prompt = await composePrompt(ctx, request, model);

  const room = refuseIfTooLarge([...prompt.parts, ...partsOf(request.turns)], model);
  const doubts = doubtsAbout(request.turns.flatMap(({ documents }) => documents));
  return { ...request, notices: [...(request.notices ?? []), ...doubts], model, prompt, room };
}

export function everythingIn({ turns, skills }: RunRequest): Sourced[] {
  return [...contentsOf(turns), ...skills];
}

export function systemOf({ prompt, skills }: Pick<RunPlan, "prompt" | "skills">): SourcedText {
  return { text: joinParts(prompt.parts), from: skills.flatMap(({ from }) => from) };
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
