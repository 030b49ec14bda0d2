import { type Panel, seatJudges } from "@/lib/features/answers/judge-citations";
import { type ClearedModel, clearModel } from "@/lib/features/models/clear-model";
import { applySkills } from "@/lib/features/runtime/apply-skills";
import { composePrompt } from "@/lib/features/runtime/compose-prompt";
import { refuseIfTooLarge } from "@/lib/features/runtime/plan-run";
import { skillFloor } from "@/lib/features/runtime/skill-floor";
import type { SkillContent } from "@/lib/features/skills/content";
import type { Context } from "@/lib/operation/define";
import { CELL_INSTRUCTIONS } from "@/lib/output-formats/cell";
import type { Skill } from "@/lib/platform/generated/client";
import { joinParts } from "@/lib/prompt/assemble";
import type { InputValues } from "@/lib/prompt/inputs";
import type { TierFloor } from "@/lib/prompt/tiers";
import type { Column } from "./table";

/** What every cell of a table has in common. */
export interface TableSetup {
  model: ClearedModel;
  floors: (TierFloor | null)[];
  system: string;
  /** In tokens, for a document or a part of one. */
  room: number;
  panel: Panel | null;
  notices: string[];
}

interface TableRequest {
  skill: Skill;
  revision: SkillContent;
  columns: Column[];
  inputs: InputValues;
  model: string | null;
}

const EACH_DOCUMENT = { id: "row", name: "the one in this request", sha256: "", current: true };
/** For a document's name and markers, a second try's correction, and the least that is worth sending. */
const WRAPPING_TOKENS = 400;
const SMALLEST_PART_TOKENS = 200;

/** Refuses a table that could not go ahead. */
export async function prepareTable(ctx: Context, request: TableRequest): Promise<TableSetup> {
  const { skill, revision, columns, inputs } = request;
  const floors = [skillFloor(skill, [revision])];
  const model = await clearModel(ctx.db, request.model, floors);
  const given = {
    source: revision.source,
    files: revision.files,
    inputs,
    arguments: "",
    appendArguments: false,
  };
  const skills = await applySkills(ctx.db, [given], { documents: [EACH_DOCUMENT], pasted: null });
  const prompt = await composePrompt(
    ctx,
    { skills, withCatalogue: false, replyForm: CELL_INSTRUCTIONS },
    { ...model, supportsTools: false },
  );

  const [longest = ""] = columns
    .map(({ name, query }) => name + query)
    .sort((a, b) => b.length - a.length);
  const reserved = {
    label: "Room for a document",
    tokens: WRAPPING_TOKENS + SMALLEST_PART_TOKENS,
  };
  const spare = refuseIfTooLarge(
    [...prompt.parts, { label: "Question", text: longest }, reserved],
    model,
  );
  const panel = columns.some(({ ensemble }) => ensemble) ? await seatJudges(ctx.db, floors) : null;
  const unread = skills.some(({ onRequest }) => onRequest.length > 0);
  return {
    model,
    floors,
    system: joinParts(prompt.parts),
    room: spare + SMALLEST_PART_TOKENS,
    panel,
    notices: [
      ...(unread ? ["A table does not draw on the files that this skill reads on request."] : []),
      ...(panel?.notices ?? []),
    ],
  };
}
