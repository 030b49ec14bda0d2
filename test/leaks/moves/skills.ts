import { randomUUID } from "node:crypto";
import { database } from "@/lib/server/database";
import { whenEnded } from "@/test/operations/background";
import { sentenceWith } from "../ledger";
import { skillText } from "../talkative-model";
import { freshName, type Move, type Turn } from "../turn";
import type { Draft } from "../world";

const EXAMPLE = { path: "examples/good.md", content: "A good answer." };

/** As a client would send it that knows nothing of tiers. */
function withoutTier(source: string): string {
  return source.replace(/^(lq_ai:\n)? *minimum_inference_tier:.*\n/m, "");
}

export async function copyToDraft(turn: Turn, skill_id?: string): Promise<Draft | undefined> {
  const { answer } = await turn.answered();
  const skill = skill_id && (await turn.run("viewSkill", { ref: skill_id }));
  const source = skill
    ? `${skill.source}\n${answer.content}\n`
    : skillText(freshName(), answer.content);
  const base = skill ? { skill_id, revision: skill.revision } : null;
  const ids = { draft_id: randomUUID(), version: 0, writer: randomUUID() };
  const saved = await turn.run("saveDraft", {
    ...ids,
    source,
    base,
    slash_alias: null,
    source_message_id: answer.id,
  });
  return keepDraft(turn, { id: saved.draft_id, version: saved.version, source });
}

function keepDraft(turn: Turn, draft: Draft): Draft {
  turn.me.drafts.push(draft);
  turn.world.remember("draft_id", draft.id);
  return draft;
}

export async function endDraft(
  turn: Turn,
  operation: string,
  draft: Draft | undefined,
  confirms: boolean,
) {
  const result =
    draft && (await turn.run(operation, { draft_id: draft.id, version: draft.version }, confirms));
  if (result) turn.me.drafts = turn.me.drafts.filter((other) => other !== draft);
  return result ?? null;
}

export async function captureAnswer(turn: Turn, more = {}): Promise<string | undefined> {
  const { answer } = await turn.answered();
  const source = skillText(freshName(), answer.content);
  const input = { source, files: [EXAMPLE], source_message_id: answer.id, ...more };
  const skill = await turn.run("createSkill", input, turn.choices.variant);
  turn.keepSkill(skill);
  return skill?.id;
}

export const skillMoves: Record<string, Move> = {
  "copies an answer into a skill": (turn) => captureAnswer(turn),

  "copies an answer into a draft": (turn) =>
    copyToDraft(turn, turn.choices.variant ? turn.skill() : undefined),

  async "has a model draft a skill"(turn) {
    const { model, variant } = turn.choices;
    const from = variant
      ? { file_id: (await turn.document()).id }
      : { chat_id: (await turn.answered()).id };
    const made = await turn.run("distilSkill", { ...from, model });
    if (made?.draft_id) keepDraft(turn, { id: made.draft_id, source: made.source, version: 1 });
  },

  async "has a model draft rules, with a pause"(turn) {
    const { model, variant } = turn.choices;
    const documents = [await turn.document(), ...(variant ? [] : [await turn.upload()])];
    const started = await turn.run("startRuleDrafting", {
      kind: variant ? "template" : "contracts",
      file_ids: documents.map(({ id }) => id),
      model: "local",
    });
    if (!started) return;
    const drafting = { drafting_id: started.id };
    const ended = () => whenEnded(turn.me.client, `/playbooks/draftings/${started.id}`);
    turn.world.remember("drafting_id", started.id);
    await ended();
    // As if it had stopped at its last file, which is then sent with what the first one agreed.
    await database().ruleSource.updateMany({
      where: { draftingId: started.id, number: documents.length },
      data: { status: "failed", readTo: 0 },
    });
    await turn.run("resumeRuleDrafting", { ...drafting, model });
    await ended();
    await turn.run("draftRulesRead", drafting);
    const { draft } = await turn.run("getRuleDrafting", drafting);
    if (draft) keepDraft(turn, { ...draft, version: 1 });
  },

  async "accepts a model's draft by the API"(turn) {
    const made = await turn.run("distilSkill", {
      file_id: (await turn.document()).id,
      model: "local",
    });
    if (made?.source) turn.keepSkill(await turn.run("createSkill", { source: made.source }));
  },

  async "saves a draft from an old editor window"(turn) {
    const draft = turn.pick(turn.me.drafts) ?? (await copyToDraft(turn))!;
    const opened = await turn.run("openDraftInEditor", { draft_id: draft.id });
    const base = opened.skill && {
      skill_id: opened.skill.id,
      revision: opened.skill.base_revision,
    };
    const source = withoutTier(draft.source);
    const window = {
      draft_id: draft.id,
      writer: randomUUID(),
      version: turn.choices.variant ? 0 : draft.version,
    };
    const saved = await turn.run("saveDraft", { ...window, source, base, slash_alias: null });
    if (saved.draft_id === draft.id) Object.assign(draft, { source, version: saved.version });
    else keepDraft(turn, { id: saved.draft_id, source, version: saved.version });
  },

  async "saves a draft as a skill"(turn) {
    const draft = turn.pick(turn.me.drafts) ?? (await copyToDraft(turn));
    turn.keepSkill(await endDraft(turn, "publishDraft", draft, turn.choices.variant));
  },

  async "edits a skill from an old copy"(turn) {
    const skill = await turn.run("viewSkill", { ref: turn.skill() });
    if (!skill) return;
    const source = `${withoutTier(skill.source)}\nBe brief.\n`;
    await turn.run("updateSkill", { skill_id: skill.id, source }, turn.choices.variant);
  },

  async "takes the client out of a skill"(turn) {
    await turn.run("updateSkill", { skill_id: turn.skill(), body: "Check it, and name nobody.\n" });
  },

  async "goes back to a first revision"(turn) {
    const operation = turn.choices.which % 2 ? "publishRevision" : "restoreRevision";
    await turn.run(operation, { skill_id: turn.skill(), revision: 1 }, turn.choices.variant);
  },

  async "archives a skill and restores it"(turn) {
    const skill_id = turn.skill();
    if (await turn.run("archiveSkill", { skill_id }))
      await turn.run("restoreSkill", { skill_id }, true);
  },

  "forks a skill": async (turn) =>
    turn.keepSkill(await turn.run("forkSkill", { ref: turn.skill(), new_name: freshName() })),

  async "makes a test case of an answer"(turn) {
    const { answer } = await turn.answered();
    const skill_id = turn.skill();
    const made = await turn.run("draftCaseFromAnswer", { skill_id, message_id: answer.id });
    if (!made) return;
    const { prompt, documents } = made.draft;
    const testCase = { prompt, documents, expected_output: answer.content };
    await turn.run(
      "saveTestCase",
      { skill_id, ...testCase, source_message_id: answer.id },
      turn.choices.variant,
    );
  },

  async "makes a test case of a document"(turn) {
    const { id: key, marker } = await turn.document();
    const documents = [{ key, name: "contract.txt", text: sentenceWith(marker.word) }];
    const testCase = { prompt: "Check it.", documents, assertions: ["It is polite."] };
    await turn.run("saveTestCase", { skill_id: turn.skill(), ...testCase }, turn.choices.variant);
  },

  async "saves a test case from an old form, or removes it"(turn) {
    const skill_id = turn.skill();
    const [testCase] = (await turn.run("listTestCases", { skill_id }))?.items ?? [];
    if (!testCase) return;
    await (turn.choices.variant
      ? turn.run("removeTestCase", { skill_id, case_id: String(testCase.id) })
      : turn.run("saveTestCase", { skill_id, ...testCase, minimum_inference_tier: null }));
  },
};
