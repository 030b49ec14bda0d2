import { database } from "@/lib/server/database";
import { isLooser, strictest, type Tier } from "../ledger";
import type { Move, Turn } from "../turn";
import { modelIds } from "../world";

/** With `variant` it comes from a form that showed another tier, and can then only tighten. */
function change({ choices: { tier, variant } }: Turn, current: Tier): { input: object; to: Tier } {
  const seen_tier = current === 3 ? 5 : 3;
  return variant
    ? { input: { minimum_inference_tier: tier, seen_tier }, to: strictest(current, tier) }
    : { input: { minimum_inference_tier: tier }, to: tier };
}

export const tierMoves: Record<string, Move> = {
  async "sets a matter's tier"(turn) {
    const matter = await turn.matter();
    const { input, to } = change(turn, matter.tier);
    if (!(await turn.run("updateMatter", { matter_id: matter.id, ...input }))) return;
    const tightened = isLooser(matter.tier, to);
    matter.tier = to;
    if (!tightened) return;
    turn.world.ledger.tighten(matter.markers, to);
    for (const chat of turn.me.chats.filter((one) => one.matter === matter)) {
      chat.brought = strictest(chat.brought, to);
      turn.tightenChat(chat, to);
    }
  },

  async "sets a chat's tier"(turn) {
    const chat = await turn.chat();
    const { input, to } = change(turn, chat.own);
    if (!(await turn.run("updateChat", { chat_id: chat.id, ...input }))) return;
    if (isLooser(to, chat.own))
      turn.world.ledger.loosen(chat.messages, strictest(to, chat.brought));
    else if (to !== chat.own) turn.tightenChat(chat, to);
    chat.own = to;
  },

  async "sets a document's tier"(turn) {
    const { id: file_id, marker } = await turn.document();
    const { minimum_inference_tier: current = null } = await turn.run("getDocument", { file_id });
    const { input, to } = change(turn, current);
    if (!(await turn.run("setDocumentTier", { file_id, seen_tier: current, ...input }))) return;
    if (isLooser(to, current)) turn.world.ledger.loosen([marker], to);
    else if (to !== current) turn.world.ledger.tighten([marker], to);
  },

  async "has the firm's floor set"(turn) {
    const { world } = turn;
    const { input, to } = change(turn, world.ledger.firmFloor);
    if (await world.run(world.admin, "updateSettings", { ...input })) world.ledger.firmFloor = to;
  },

  async "has a model's tier set"({ world, choices: { tier, variant } }) {
    const input = { model_id: modelIds.cloud, tier: tier ?? 4, seen_tier: variant ? 5 : undefined };
    if ((await world.run(world.admin, "updateModel", input)) && !variant)
      world.modelTiers.cloud = input.tier;
  },

  async "loosens a skill or its cases"(turn) {
    const [skill_id, part] = [turn.skill(), turn.choices.variant ? "cases" : "instructions"];
    const seen_tier = (await turn.run("getSkillTiers", { skill_id }))?.[part]
      .minimum_inference_tier;
    if (!seen_tier) return;
    const { ledger } = turn.world;
    const input = { skill_id, part, seen_tier, minimum_inference_tier: null };
    if (!(await turn.run("loosenSkill", input))) return;
    // Its earlier revisions are loosened with it.
    const ofSkill = { skillId: skill_id };
    const texts =
      part === "cases"
        ? (
            await database().blob.findMany({ where: { files: { some: { revision: ofSkill } } } })
          ).map(({ bytes }) => Buffer.from(bytes))
        : (await database().revision.findMany({ where: ofSkill })).map(({ source }) => source);
    ledger.loosen(ledger.markersIn(texts.join("\n")), null);
  },

  async "loosens a draft"(turn) {
    const draft = turn.pick(turn.me.drafts);
    const held = draft && (await turn.run("getDraftTier", { draft_id: draft.id }));
    if (!draft || !held) return;
    const input = {
      draft_id: draft.id,
      seen_tier: held.minimum_inference_tier,
      minimum_inference_tier: null,
    };
    const { ledger } = turn.world;
    if (await turn.run("loosenDraft", input)) ledger.loosen(ledger.markersIn(draft.source), null);
  },
};
