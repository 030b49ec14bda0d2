import type { ExpectedRequest } from "@/lib/features/models/cost";
import { instructionsOf } from "@/lib/features/protection/material";
import { applySkills } from "@/lib/features/runtime/apply-skills";
import { planRun, type RunPlan } from "@/lib/features/runtime/plan-run";
import { materialOf, textOf, type Turn } from "@/lib/features/runtime/turns";
import type { RevisionWithFiles } from "@/lib/features/skills/revisions";
import type { Context } from "@/lib/operation/define";
import { joinParts } from "@/lib/prompt/assemble";
import type { InputValues } from "@/lib/prompt/inputs";
import { oneLineJson } from "@/lib/prompt/one-line-json";
import { estimateTokens } from "@/lib/prompt/tokens";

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
  const { source, files } = skill;
  const from = [instructionsOf(skill)];
  const request = {
    source,
    files,
    from,
    inputs,
    arguments: question.content,
    appendArguments: false,
  };
  const skills = await applySkills(ctx, [request], materialOf([question]));
  return planRun(ctx, { ...common, skills, turns: [question] });
}

export function expectedAnswer({ model, prompt, turns }: RunPlan): ExpectedRequest {
  const inputTokens = estimateTokens(joinParts(prompt.parts) + turns.map(textOf).join(""));
  return { model, inputTokens, outputTokens: USUAL_ANSWER_TOKENS };
}
