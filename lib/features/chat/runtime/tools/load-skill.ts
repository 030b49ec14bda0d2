import { type Tool, tool } from "ai";
import { z } from "zod";
import { MAX_SKILLS_PER_MESSAGE, replyFormOf } from "@/lib/core/prompt/assemble";
import { renderSkill } from "@/lib/core/prompt/render-skill";
import { allows } from "@/lib/core/prompt/tiers";
import { explainFloor } from "@/lib/features/chat/models/clear-model";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { floorOf } from "@/lib/features/library/skills/derived-columns";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { skillInputs } from "@/lib/server/operation";
import { parseInput } from "@/lib/server/operation/parse-input";
import { applySkills, savedSkill } from "../apply-skills";
import { findLoadable } from "../catalogue";
import { unsentFiles } from "../compose-prompt";
import type { RunState } from "../run-state";
import { materialOf } from "../turns";

const inputSchema = z.object({
  name: z.string().max(200),
  inputs: z
    .record(z.string(), z.unknown())
    .default({})
    .describe("Values that the user has given for the skill’s inputs. Never invent one."),
});

/** JSON is a recursive schema, which not every provider accepts in a tool. */
const checkedInput = inputSchema.extend({ inputs: skillInputs });

export function loadSkillTool(run: RunState): Tool {
  return tool({
    description: "Fetches the instructions of one of the available skills, by its name.",
    inputSchema,
    execute: (input) => run.call(() => loadSkill(run, parseInput(checkedInput, input))),
  });
}

async function loadSkill(
  run: RunState,
  { name, inputs }: z.output<typeof checkedInput>,
): Promise<string | { error: string }> {
  const { ctx, plan } = run;
  if (run.skills.some(({ skill }) => skill.fields.name === name)) {
    return { error: "You already have this skill’s instructions." };
  }
  if (run.skills.length >= MAX_SKILLS_PER_MESSAGE) return { error: "No more skills can be used." };
  const skill = await findLoadable(ctx, name);
  if (!skill) return { error: "No available skill has this name." };

  const floor = floorOf(skill);
  if (floor && !allows(floor, plan.model.tier)) {
    const why = explainFloor(floor, plan.model, await connectedModels(ctx.db));
    run.notices.add(`The model asked for a skill, and was refused. ${why}`);
    return { error: "This skill may be used only with a more confidential model." };
  }

  run.observer.onSkillChosen?.(skill);
  const revision = await loadRevision(ctx.db, skill.publishedRevisionId);
  const question = plan.turns.at(-1)?.content ?? "";
  const request = {
    ...savedSkill(revision),
    inputs,
    inChat: skill,
    arguments: question,
    unasked: true,
  };
  const applied = await applySkills(ctx, [request], materialOf(plan.turns));
  const rendered = applied.map((one) => renderSkill(one, plan.prompt.canReadReferences));
  const form = replyFormOf(run.skills) ? "" : replyFormOf(applied);
  const text = [...rendered, form].filter(Boolean).join("\n\n");
  if (!run.takeRoom(text, skill.title)) return { error: "There is no room for this skill." };

  await run.observer.onSkillLoaded?.(skill, inputs);
  run.skills.push(...applied);
  const whyUnread = plan.prompt.canReadReferences ? null : "Reading on request is turned off";
  applied
    .flatMap((one) => [...unsentFiles(one, whyUnread), ...one.grants.withheld])
    .forEach((note) => run.notices.add(note));
  return text;
}
