import { parseArgs } from "node:util";
import { composePlaybook } from "@/lib/core/playbook";
import { CORPUS_FOLDER } from "@/test/corpus";
import { ApiClient } from "@/test/support/api-client";
import { inOnePrompt, type Job, type Outcome, ruleByRule } from "./playbooks/methods";
import { drawSample } from "./playbooks/sample";
import { printScores } from "./playbooks/scores";
import { withDeskbook } from "./support/deskbook";

// Compares a playbook review with one prompt that holds the same playbook, on ContractNLI's NDAs.

const USAGE = `Usage: DESKBOOK_CORPUS=FOLDER tsx bench/playbooks.ts --model NAME [the model] [the sample]
  A model in your own Deskbook:  --deskbook URL, with a token in DESKBOOK_TOKEN
  Or a model server of its own:  --url URL [--provider NAME] [--context N]
  The sample:                    [--seed N] [--contracts N] [--rules N] [--longest CHARACTERS]`;

const { values: options } = parseArgs({
  options: {
    model: { type: "string" },
    deskbook: { type: "string" },
    url: { type: "string" },
    provider: { type: "string", default: "compatible" },
    context: { type: "string", default: "8192" },
    seed: { type: "string", default: "1" },
    contracts: { type: "string", default: "Infinity" },
    rules: { type: "string", default: "Infinity" },
    longest: { type: "string", default: "Infinity" },
  },
});
const { model, deskbook, url, seed } = options;
const [contracts = 0, rules = 0, longest = 0] = [
  options.contracts,
  options.rules,
  options.longest,
].map(Number);
if (
  !model ||
  !CORPUS_FOLDER ||
  !(deskbook || url) ||
  ![contracts, rules, longest].every((size) => size >= 1)
) {
  console.error(USAGE);
  process.exit(2);
}

const sample = drawSample(CORPUS_FOLDER, { seed, contracts, rules, longest });
console.log(`Model: ${model}. Seed: ${seed}.`);
console.log(`Rules: ${sample.rules.map(({ id }) => id).join(", ")}.`);
console.log(`Contracts: ${sample.contracts.map(({ id }) => id).join(", ")}.`);

if (deskbook) {
  const person = new ApiClient(deskbook.replace(/\/$/, ""));
  person.token = process.env.DESKBOOK_TOKEN ?? "";
  await compare(person, model);
} else {
  const settings = { DESKBOOK_JOB_CONCURRENCY: "1", DESKBOOK_MODEL_TIMEOUT: "600" };
  await withDeskbook(async ({ admin }) => {
    await admin.must("PATCH", "/admin/settings", { catalogue_budget: 0 });
    await admin.must("POST", "/admin/models", {
      name: model,
      provider: options.provider,
      base_url: url,
      provider_model: model,
      tier: 1,
      context_tokens: Number(options.context),
    });
    await compare(admin, model);
  }, settings);
}

async function compare(person: ApiClient, model: string): Promise<void> {
  const source = composePlaybook("ContractNLI benchmark", sample.rules);
  const skill = await person.must("POST", "/user-skills", { source });
  const outcomes: Record<string, Outcome[]> = {};
  try {
    for (const contract of sample.contracts) {
      const { id: documentId } = await person.attach(`NDA ${contract.id}.txt`, contract.text);
      const job: Job = { person, model, skillId: skill.id, documentId };
      try {
        const results = { ...(await ruleByRule(job)), ...(await inOnePrompt(job)) };
        for (const [method, outcome] of Object.entries(results))
          (outcomes[method] ??= []).push(outcome);
      } finally {
        await person.must("DELETE", `/files/${documentId}?with_chats=true`);
      }
      console.log(`Contract ${contract.id} is done.`);
    }
  } finally {
    await person.must("DELETE", `/user-skills/${skill.id}`);
  }
  printScores(sample, outcomes);
}
