import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { Sources } from "@/lib/core/citations/cite";
import type { Rule } from "@/lib/core/playbook";
import { totalOf } from "@/lib/core/prompt/total-of";
import { readJson } from "@/lib/core/read-json";
import { explainVerdicts, verdictReply, verify } from "@/lib/core/verdicts/question";
import { verdict } from "@/lib/core/verdicts/verdict";
import type { ApiClient } from "@/test/support/api-client";
import type { Verdicts } from "./sample";

export interface Job {
  person: ApiClient;
  model: string;
  skillId: string;
  documentId: string;
}

interface Usage {
  input_tokens: number | null;
  output_tokens: number | null;
}

/** Of one method on one contract. */
export interface Outcome extends Usage {
  verdicts: Verdicts;
  requests: number;
  seconds: number;
}

const POLL_MS = 500;

const ASK_FOR_ALL = `Check the contract against every rule. Reply with JSON alone: a list with one object for each rule, with these four keys:
"rule_id": its Rule ID.
"quote": the contract's sentence on this topic, copied word for word, or "" if there is none.
"reason": one short sentence that compares it with the rule.
"verdict": ${explainVerdicts({ fallbacks: [] })}.`;

const entry = verdictReply.extend({ rule_id: z.string() });
/** A model may put the list inside an object, or give one object by itself. */
const entries = z.union([
  z.array(z.unknown()),
  z.record(z.string(), z.unknown()).transform((one) => [one, ...Object.values(one).flat()]),
]);

export async function ruleByRule(job: Job): Promise<Record<string, Outcome>> {
  const { person, model, skillId: skill_name, documentId: document_id } = job;
  const began = Date.now();
  const { id } = await person.must("POST", "/playbook-reviews", { skill_name, document_id, model });
  const path = `/playbook-reviews/${id}`;
  let review = await person.must("GET", path);
  while (["pending", "running"].includes(review.status)) {
    await sleep(POLL_MS);
    review = await person.must("GET", path);
  }
  if (review.error) throw new Error(review.error);

  const sent: (Usage & { requests: number })[] = (await person.must("GET", `${path}/receipt`)).sent;
  const verdicts: Verdicts = {};
  for (const one of review.verdicts) verdicts[one.rule_id] = one.verdict;
  const requests = sent.reduce((sum, one) => sum + one.requests, 0);
  return { "Rule by rule": { verdicts, requests, ...spent(sent, began) } };
}

/** The playbook as a skill in a chat. Like a rule in a review, it gets one second try. */
export async function inOnePrompt(job: Job): Promise<Record<string, Outcome>> {
  const { person, skillId, documentId: id } = job;
  const rules: Rule[] = (await person.must("GET", `/skills/${skillId}/rules`)).items;
  const { text } = await person.must("GET", `/files/${id}`);
  const contract = new Sources([{ id, name: "", text, locations: [] }]);
  const chat = await person.must("POST", "/chats", { title: "ContractNLI benchmark" });
  const began = Date.now();
  const [verified, asSaid]: [Verdicts, Verdicts] = [{}, {}];

  function note(reply: string): void {
    const list = readJson(reply, entries);
    for (const item of list.ok ? list.value : []) {
      const { data } = entry.safeParse(item);
      const rule = rules.find((one) => [one.id, one.topic].includes(data?.rule_id ?? ""));
      if (!data || !rule) continue;
      const finding = verify(data, rule, contract);
      if (finding.ok) verified[rule.id] ??= finding.value.verdict;
      asSaid[rule.id] ??= verdict.safeParse(data.verdict).data;
    }
  }

  let answers = await say(job, chat.id, { content: ASK_FOR_ALL, file_ids: [id] });
  note(answers.at(-1)?.content ?? "");
  const open = rules.filter((rule) => !verified[rule.id]).map((rule) => rule.id);
  if (open.length > 0 && answers.at(-1)?.status === "complete") {
    const content = `These rules had no verdict, or a quotation that is not in the contract: ${open.join(", ")}. Answer for them, and follow the form of the reply exactly.`;
    answers = await say(job, chat.id, { content });
    note(answers.at(-1)?.content ?? "");
  }
  const receipts: { kind: string; detail: Usage }[] = await person.must(
    "GET",
    `/chats/${chat.id}/receipts`,
  );
  const usages = receipts.flatMap(({ kind, detail }) => (kind === "inference" ? detail : []));
  await person.must("DELETE", `/chats/${chat.id}`);

  const cost = { requests: usages.length, ...spent(usages, began) };
  return {
    "One prompt": { verdicts: verified, ...cost },
    "One prompt, quotations unchecked": { verdicts: asSaid, ...cost },
  };
}

type Answer = Record<"role" | "status" | "content", string>;

/** Returns all of the chat's answers. A prompt that is too large for the model adds none. */
async function say(
  { person, model, skillId }: Job,
  chatId: string,
  message: object,
): Promise<Answer[]> {
  const body = { ...message, model, attached_skills: [{ id: skillId }] };
  // A slow answer outlasts the request, and goes on without it.
  const reply = await person.post(`/chats/${chatId}/messages`, body).catch(() => null);
  if (reply && reply.status >= 400 && ![413, 502].includes(reply.status))
    throw new Error(reply.body.detail);
  for (;;) {
    const messages: Answer[] = (await person.must("GET", `/chats/${chatId}`)).messages;
    if (messages.at(-1)?.status !== "streaming")
      return messages.filter(({ role }) => role === "assistant");
    await sleep(POLL_MS);
  }
}

function spent(usages: Usage[], began: number): Usage & { seconds: number } {
  return {
    input_tokens: totalOf(usages.map((usage) => usage.input_tokens)),
    output_tokens: totalOf(usages.map((usage) => usage.output_tokens)),
    seconds: (Date.now() - began) / 1000,
  };
}
