import { distilSystemPrompt } from "@/lib/core/prompt/distil/instructions";
import { fencedSkill } from "@/lib/core/prompt/fenced-skill";
import type { ClearedModel } from "@/lib/features/chat/models/clear-model";
import { sendToModel } from "@/lib/features/chat/runtime/send-to-model";
import { plainTurn, type Turn } from "@/lib/features/chat/runtime/turns";
import type { SourcedText } from "@/lib/features/library/protection/material";
import type { Db } from "@/lib/server/database";
import { refusalFor } from "@/lib/server/models/stream-reply";
import type { DraftingDesk } from "./drafting-desk";
import { draftingTools } from "./drafting-tools";
import { errorsIn } from "./proposal";

const MAX_STEPS = 16;

/** How often a model that has stopped is shown its errors again. Each time sends all the material. */
const MAX_REMINDERS = 2;

interface Drafting {
  model: ClearedModel;
  desk: DraftingDesk;
  /** The request, which lists existing skills only for a model that has tools to update them. */
  message: (withTools: boolean) => SourcedText;
  report: (step: string) => void;
  stop: AbortSignal;
}

/** Lets the model work at the desk, and returns its closing words. Throws if the provider fails. */
export async function runDrafting(
  db: Db,
  { model, desk, message, report, stop }: Drafting,
): Promise<string> {
  let withTools = model.supportsTools;
  let stepsLeft = MAX_STEPS;
  let reminders = 0;
  let followUp: Turn[] = [];

  for (;;) {
    const { text: content, from } = message(withTools);
    const tools = { set: draftingTools(desk, report), returned: () => desk.read() };
    const reply = await sendToModel(db, model, {
      system: { text: distilSystemPrompt(withTools), from: [] },
      turns: [plainTurn("user", content, from), ...followUp],
      tools: withTools ? tools : undefined,
      maxSteps: stepsLeft,
      stop,
    });
    stop.throwIfAborted();
    stepsLeft -= reply.steps;
    const said = reply.text.toWellFormed().replaceAll("\0", "");

    if (reply.status === "failed") {
      if (reply.fault === "no_tools" && withTools) {
        withTools = false;
        continue;
      }
      const workedFirst = reply.fault === "empty" || reply.fault === "step_limit";
      if (!workedFirst || !desk.proposal) throw refusalFor(reply);
      if (reply.fault === "step_limit") {
        desk.notices.add(
          `The model was stopped after ${MAX_STEPS} steps, so this may be unfinished.`,
        );
      }
    }

    // Some models write the file out instead of calling a tool, and those without tools must.
    const written = fencedSkill(said);
    if (written && (!desk.proposal || followUp.length > 0)) desk.rewrite(written);
    const errors = desk.proposal ? errorsIn(desk.proposal) : [];
    if (errors.length === 0 || stepsLeft <= 0 || reminders === MAX_REMINDERS) {
      return written ? "" : said.trim();
    }

    reminders += 1;
    report("Mending the draft");
    const read = desk.read().flatMap((skill) => skill.from);
    followUp = [
      plainTurn("assistant", `\`\`\`\`markdown\n${desk.proposal?.source}\n\`\`\`\``, read),
      plainTurn("user", `That draft cannot be saved. Mend these errors:\n${errors.join("\n")}`, []),
    ];
  }
}
