import type { ExpectedRequest } from "@/lib/features/models/cost";
import { applySkills } from "@/lib/features/runtime/apply-skills";
import { planRun, type RunPlan } from "@/lib/features/runtime/plan-run";
import { materialOf, textOf, type Turn } from "@/lib/features/runtime/turns";
import type { SkillContent } from "@/lib/features/skills/content";
import type { Context } from "@/lib/operation/define";
import { joinParts } from "@/lib/prompt/assemble";
import type { InputValues } from "@/lib/prompt/inputs";
import { oneLineJson } from "@/lib/prompt/one-line-json";
import type { TierFloor } from "@/lib/prompt/tiers";
import { estimateTokens } from "@/lib/prompt/tokens";

/** For estimates: about two pages. */
export const USUAL_ANSWER_TOKENS = 1000;

export interface Trial {
  question: Turn;
  inputs: InputValues;
  /** Binds every arm and the grader, since all of them are sent the same material. */
  floor: TierFloor | null;
}

/** Without a skill the model is still told the inputs, or the comparison would be unfair to it. */
export async function planAnswer(
  ctx: Context,
  { question, inputs, floor }: Trial,
  skill: SkillContent | null,
  modelName: string,
): Promise<RunPlan> {
  const common = { withCatalogue: false, modelName, floor: async () => floor };
  if (!skill) {
    const details = Object.keys(inputs).length > 0 ? `\n\nDetails: ${oneLineJson(inputs)}` : "";
    const turns = [{ ...question, content: question.content + details }];
    return planRun(ctx, { ...common, skills: [], turns });
  }
  const { source, files } = skill;
  const request = { source, files, inputs, arguments: question.content, appendArguments: false };
  const skills = await applySkills(ctx.db, [request], materialOf([question]));
  return planRun(ctx, { ...common, skills, turns: [question] });
}

export function expectedAnswer({ model, prompt, turns }: RunPlan): ExpectedRequest {
  const inputTokens = estimateTokens(joinParts(prompt.parts) + turns.map(textOf).join(""));
  return { model, inputTokens, outputTokens: USUAL_ANSWER_TOKENS };
}
