import type { ExistingSkills } from "@/lib/core/prompt/distil/instructions";
import { KEYWORD_TASK, keywordsFrom } from "@/lib/core/prompt/distil/keywords";
import type { ClearedModel } from "@/lib/features/chat/models/clear-model";
import { sendToModel } from "@/lib/features/chat/runtime/send-to-model";
import { plainTurn } from "@/lib/features/chat/runtime/turns";
import type { SourcedText } from "@/lib/features/library/protection/material";
import type { Db } from "@/lib/server/database";
import { type EditableSkills, SKILLS_LISTED } from "./editable-skills";

export type ListingMode = "all" | "search" | "latest";

/** The skills to show the model: all of a few, or of many the likeliest, or else the latest. */
export async function listExisting(
  db: Db,
  skills: EditableSkills,
  { model, material, stop }: { model: ClearedModel; material: SourcedText; stop: AbortSignal },
): Promise<ExistingSkills & { mode: ListingMode }> {
  const { listed: latest, total } = await skills.latest();
  if (total <= SKILLS_LISTED) return { mode: "all", listed: latest, more: 0 };

  const reply = await sendToModel(db, model, {
    system: { text: "", from: [] },
    turns: [plainTurn("user", `${material.text}\n\n${KEYWORD_TASK}`, material.from)],
    stop,
  });
  const found = reply.status === "complete" ? await skills.search(keywordsFrom(reply.text)) : [];
  const listed = found.length > 0 ? found : latest;
  return { mode: listed === found ? "search" : "latest", listed, more: total - listed.length };
}
