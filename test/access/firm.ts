import { randomUUID } from "node:crypto";
import { saveDraft } from "@/lib/features/library/drafts/save-draft";
import { sha256 } from "@/lib/server/secrets";
import { admin, anonymous, callerOf } from "@/test/operations/deployment";
import { type ApiClient, PASSWORD } from "@/test/support/api-client";
import { startScriptedModel } from "@/test/support/scripted-model";
import type { Role } from "./rules";

// One record of every kind, and an input for any operation that names them.

export const model = await startScriptedModel();
Object.assign(process.env, { OPENAI_BASE_URL: model.url, DESKBOOK_MODEL: "scripted" });

const [owner, editor, viewer] = [
  await admin.newPerson(),
  await admin.newPerson(),
  await admin.newPerson(),
];
export const people: Record<Role, ApiClient> = {
  anonymous,
  stranger: await admin.newPerson(),
  viewer,
  editor,
  owner,
  admin,
  auditor: await admin.newPerson("Example Auditor", "auditor"),
};
export const readOnly = await owner.newToken({ scope: "read" });

export const SOURCE = "---\nname: sample\ndescription: A sample.\n---\nA changed body.\n";
const files = ["reference/a.md", "examples/a.md"].map((path) => ({ path, content: "A" }));
export const skill = await owner.newSkill({ files });
await owner.share(skill, editor.asGrantee, "editor");
const share = await owner.share(skill, viewer.asGrantee);
const fork = await viewer.must("POST", `/skills/${skill.id}/fork`, {});
await viewer.must("PATCH", `/user-skills/${fork.id}`, { description: "Of the fork." });
const attestation = { role: "Partner", jurisdictions: ["us"] };
const chat = await owner.must("POST", "/chats");
model.reply("An answer");
const { message } = await owner.must("POST", `/chats/${chat.id}/messages`, { content: "Hello" });
const draft = { version: 0, writer: randomUUID(), source: SOURCE, slash_alias: null };
const base = { skill_id: skill.id, revision: 1 };
const modelFields = {
  name: "Sample",
  provider: "compatible",
  base_url: model.url,
  provider_model: "sample",
  tier: 1,
  context_tokens: 8192,
};
const idOf = async (person: ApiClient, path: string, body: object): Promise<string> =>
  (await person.must("POST", path, body)).id;
const tokenIn = (url: string) => url.split("/").at(-1);
const invitee = await admin.must("POST", "/admin/users", {
  email: "invitee@example.test",
  display_name: "Example Invitee",
});
const { reset_url } = await admin.must("POST", `/admin/users/${invitee.id}/reset-link`);

/** By the name of the field. */
export const SAMPLES: Record<string, unknown> = {
  ...draft,
  ...modelFields,
  ...(await saveDraft(await callerOf(owner), { ...draft, draft_id: randomUUID(), base })),
  skill_id: skill.id,
  skill_ids: [skill.id],
  ref: skill.id,
  refs: [skill.id],
  share_id: share.id,
  chat_id: chat.id,
  message_id: message.id,
  file_id: (await owner.attach("a.txt", "A")).id,
  team_id: await admin.newTeam({ admins: [owner], members: [editor, viewer] }),
  user_id: editor.id,
  successor_id: owner.id,
  model_id: await idOf(admin, "/admin/models", { ...modelFields, name: "Stored" }),
  token_id: await idOf(owner, "/tokens", { name: "Sample" }),
  sign_in_id: (await owner.must("GET", "/sign-ins")).items[0].id,
  suggestion_id: await idOf(viewer, `/skills/${skill.id}/suggestions`, { body: "Suggested." }),
  review_id: await idOf(owner, `/user-skills/${skill.id}/reviews`, {
    reviewer_ids: [editor.id],
    attestation,
  }),
  reviewer_ids: [viewer.id],
  attestation,
  token: tokenIn(invitee.invitation_url),
  email: owner.email,
  password: PASSWORD,
  new_password: PASSWORD,
  code: "123456",
  display_name: "Sample",
  slug: "sample",
  content: "Text",
  content_md: "Text",
  body: "Text",
  messages: [{ role: "assistant", content: "Text" }],
  path: "reference/a.md",
  key: sha256("A"),
  revision: 1,
  to: 1,
  role: "member",
  owner_team_id: null,
  review_by: null,
  enabled: true,
  until: new Date().toISOString(),
};

const onFork = { skill_id: fork.id };

/** By the name of the operation, where the samples of its required fields do not suffice. */
export const EXTRAS: Record<string, object> = {
  resetPassword: { token: tokenIn(reset_url) },
  addModel: modelFields,
  createSkill: { source: SOURCE },
  updateSkill: { body: "Changed." },
  suggestChange: { body: "Changed." },
  saveDraft: { draft_id: randomUUID(), version: 0 },
  readDraftFile: { draft_id: randomUUID() },
  checkNames: { skill_id: skill.id, slash_alias: "" },
  trySkill: { ref: skill.id },
  distilSkill: { chat_id: chat.id },
  getMatterTexts: { message_ids: [message.id] },
  shareSkill: { grantee: { type: "everyone" }, role: "viewer" },
  decideReview: { decision: "approve" },
  decideSuggestion: { decision: "accept" },
  getUpstream: onFork,
  previewUpstream: onFork,
  mergeUpstream: onFork,
  previewForkSuggestion: onFork,
  suggestFromFork: onFork,
};
