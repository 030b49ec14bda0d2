import { CELL_INSTRUCTIONS } from "@/lib/core/output-formats/cell";
import type { InputValues } from "@/lib/core/prompt/inputs";
import { VERDICT_INSTRUCTIONS } from "@/lib/core/verdicts/question";
import { withoutRules } from "@/lib/core/verdicts/take-apart";
import { type Panel, seatJudges } from "@/lib/features/chat/answers/judge-citations";
import { type ClearedModel, clearModel } from "@/lib/features/chat/models/clear-model";
import { applySkills } from "@/lib/features/chat/runtime/apply-skills";
import { composePrompt } from "@/lib/features/chat/runtime/compose-prompt";
import { refuseIfTooLarge, systemOf } from "@/lib/features/chat/runtime/plan-run";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import type { Sourced, SourcedText } from "@/lib/features/library/protection/material";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import type { Context } from "@/lib/server/operation";
import { type Column, isPlaybook } from "./table";

/** What every cell of a table has in common. */
export interface TableSetup {
  model: ClearedModel;
  system: SourcedText;
  /** In tokens, for a document or a part of one. */
  room: number;
  panel: Panel | null;
  /** Checked, and with defaults applied. */
  inputs: InputValues;
  notices: string[];
}

/** It is `from` the table or, before there is one, from all of its documents. */
interface TableRequest extends Sourced {
  revision: RevisionWithFiles;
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
  const { revision, columns, inputs } = request;
  const from = [...skillMaterial(revision), ...request.from];
  const model = await clearModel(ctx.db, request.model, [{ from }]);
  const [source, replyForm] = isPlaybook(columns)
    ? [withoutRules(revision.source), VERDICT_INSTRUCTIONS]
    : [revision.source, CELL_INSTRUCTIONS];
  const given = { source, files: revision.files, from, inputs, arguments: "" };
  const skills = await applySkills(ctx, [given], { documents: [EACH_DOCUMENT], pasted: null });
  const prompt = await composePrompt(
    ctx,
    { skills, withCatalogue: false, replyForm },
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
  const panel = columns.some(({ ensemble }) => ensemble) ? await seatJudges(ctx.db, skills) : null;
  const unread = skills.some(({ onRequest }) => onRequest.length > 0);
  const work = isPlaybook(columns) ? "A review" : "A table";
  return {
    model,
    system: systemOf({ prompt, skills }),
    room: spare + SMALLEST_PART_TOKENS,
    panel,
    inputs: skills[0]?.inputs ?? {},
    notices: [
      ...(unread ? [`${work} does not draw on the files that this skill reads on request.`] : []),
      ...(panel?.notices ?? []),
    ],
  };
}
