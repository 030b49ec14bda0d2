import {
  FORMAT_INSTRUCTIONS,
  type StructuredFormat,
  structuredFormat,
} from "@/lib/core/output-formats/instructions";
import { structureProblem } from "@/lib/core/output-formats/structure";
import type { TokenUsage } from "@/lib/server/models/usage";
import { systemOf } from "./plan-run";
import type { RunState } from "./run-state";
import { sendToModel } from "./send-to-model";
import { plainTurn } from "./turns";

interface Settled {
  text: string;
  format: StructuredFormat | null;
  /** Of the second request, if there was one. */
  usage?: TokenUsage;
}

const NAMES = { issues_list: "a list of issues", redline: "a list of changes" };

/** A whole reply that is not in its skill's format is asked for once more, and is then left as text. */
export async function settleFormat(run: RunState, first: string): Promise<Settled> {
  const format = structuredFormat(run.skills.map(({ skill }) => skill.fields));
  const problemWith = (text: string): string | null =>
    format && structureProblem({ outputFormat: format, columns: [] }, text);
  const problem = problemWith(first);
  if (!format || !problem) return { text: first, format };

  const asText = { text: first, format: null };
  const correction = `That reply could not be read. ${problem} Send it again.\n\n${FORMAT_INSTRUCTIONS[format]}`;
  const notice = `The model did not give this as ${NAMES[format]}, so it is shown as text.`;
  if (!run.takeRoom(first + correction, "a second try")) {
    run.notices.add(notice);
    return asText;
  }

  const { ctx, plan, observer } = run;
  const usage = await sendToModel(ctx.db, plan.model, {
    system: systemOf({ ...plan, skills: run.skills }),
    turns: [
      ...plan.turns,
      plainTurn("assistant", first, plan.model.clearedFor),
      plainTurn("user", correction, []),
    ],
    stop: observer.stop,
  });
  const { text } = usage;
  if (usage.status === "complete" && !problemWith(text)) return { text, format, usage };
  run.notices.add(notice);
  return { ...asText, usage };
}
