import { joinParts } from "@/lib/core/prompt/assemble";
import type { InputValues } from "@/lib/core/prompt/inputs";
import { oneLineJson } from "@/lib/core/prompt/one-line-json";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import type { ExpectedRequest } from "@/lib/features/chat/models/cost";
import { applySkills, savedSkill } from "@/lib/features/chat/runtime/apply-skills";
import { planRun, type RunPlan } from "@/lib/features/chat/runtime/plan-run";
import { materialOf, textOf, type Turn } from "@/lib/features/chat/runtime/turns";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import type { Context } from "@/lib/server/operation";

/** For estimates: about two pages. */
export const USUAL_ANSWER_TOKENS = 1000;

export interface Trial {
  question: Turn;
  inputs: InputValues;
}

/** Without a skill the model is still told the inputs, or the comparison would be unfair to it. */
export async function planAnswer(
  ctx: Context,
  { question, inputs }: Trial,
  skill: RevisionWithFiles | null,
  modelName: string,
): Promise<RunPlan> {
  const common = { withCatalogue: false, modelName };
  if (!skill) {
    const details = Object.keys(inputs).length > 0 ? `\n\nDetails: ${oneLineJson(inputs)}` : "";
    const turns = [{ ...question, content: question.content + details }];
    return planRun(ctx, { ...common, skills: [], turns });
  }
  const request = { ...savedSkill(skill), inputs, arguments: question.content };
  const skills = await applySkills(ctx, [request], materialOf([question]));
  return planRun(ctx, { ...common, skills, turns: [question] });
}

export function expectedAnswer({ model, prompt, turns }: RunPlan): ExpectedRequest {
  const inputTokens = estimateTokens(joinParts(prompt.parts) + turns.map(textOf).join(""));
  return { model, inputTokens, outputTokens: USUAL_ANSWER_TOKENS };
}
