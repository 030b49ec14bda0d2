import { composePlaybook, type NewRule } from "@/lib/core/playbook";
import type { ReceivedRequest, Reply } from "../support/scripted-model";
import { admin } from "./deployment";
import { model } from "./scripted-chat";

// An attorney, an NDA and a playbook. Every internal word of the playbook holds "ZEBRA".

export const me = await admin.newPerson("Example Attorney");

export const CLAUSES = {
  Term: "The duties last for five years from the start.",
  Law: "This agreement is governed by the law of Ruritania.",
  Purpose: "Information may be used only for the stated purpose.",
};

const RULES: NewRule[] = [
  {
    topic: "Term",
    preferred: "Two years ZEBRA-preferred",
    fallbacks: ["Three years ZEBRA-first", "Five years ZEBRA-second"],
    unacceptable: "For ever ZEBRA-unacceptable",
    wording: "The duties last for two years from the start.",
    guidance: "Hold out ZEBRA-guidance",
    external_note: "Two years is usual for talks like these.",
    approver: "ZEBRA-counsel",
    details: [{ label: "Risk", text: "ZEBRA-risk" }],
  },
  { topic: "Law", id: "7.1 (é)/law", preferred: "English law", approver: "ZEBRA-partner" },
  { topic: "Purpose", preferred: "Use is limited" },
  { topic: "Return", preferred: "It is returned", wording: "All is returned.", required: true },
  { topic: "Poaching", preferred: "There is no ban on hiring" },
];

export const playbook = await me.newSkill({
  source: composePlaybook("ZEBRA playbook", ["We act for the recipient.", ...RULES]),
});
export const nda = await me.attach("NDA.txt", Object.values(CLAUSES).join("\n"));

export const textOf = ({ body }: ReceivedRequest) => body.messages.at(-1)!.content;
export const topicOf = (request: ReceivedRequest) => /Rule: (.*)/.exec(textOf(request))![1]!;

export function says(verdict: string, quote: string | string[] = ""): Reply {
  return { steps: [JSON.stringify({ quote, reason: "ZEBRA-reason", verdict })] };
}

export const USUAL = {
  Term: says("fallback 2", CLAUSES.Term),
  Law: says("breaches", CLAUSES.Law),
  Purpose: says("meets", CLAUSES.Purpose),
};

/** By the rule's topic. Any other is missing. */
export function answer(replies: Record<string, Reply>): void {
  model.always((request) => replies[topicOf(request)] ?? says("missing"));
}

/** Returns its path. */
export async function startReview(document = nda, more = {}): Promise<string> {
  const input = { skill_name: playbook.id, document_id: document.id, ...more };
  return `/playbook-reviews/${(await me.must("POST", "/playbook-reviews", input)).id}`;
}

export function verdictsIn(review: { verdicts: { verdict: string }[] }): string[] {
  return review.verdicts.map(({ verdict }) => verdict);
}
