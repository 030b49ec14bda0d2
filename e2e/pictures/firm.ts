import type { ApiClient } from "@/test/support/api-client";
import {
  API_KEY,
  type ReceivedRequest,
  type ScriptedModel,
  systemOf,
} from "@/test/support/scripted-model";

// The fictional firm in the manual's pictures. Its model's answers are scripted.

export const LEASE = `OFFICE LEASE (a fictional example)
Between Example Estates LLC (the Landlord) and Example Widgets Inc. (the Tenant).

2.1 The term is five years.
4.2 The rent increases by 6% on each anniversary.
7.1 The Tenant shall keep the Premises, including the roof and foundations, in good repair.
9.3 The Tenant may assign with the Landlord's consent, which shall not be unreasonably withheld.
`;

const RENT =
  '**[Material] Rent increase.** Under clause 4.2, "The rent increases by 6% on each anniversary." That is twice our limit. Ask for 3%.';
const REPAIRS =
  '**[Critical] Structural repairs.** Clause 7.1 has the tenant repair the premises "including the roof and foundations". Ask to limit this to the interior.';
const ASSIGNMENT =
  'Clause 9.3 needs no change, since consent to assign "shall not be unreasonably withheld".';

export const INSTRUCTIONS = `We act for the tenant. Read the whole lease before rating anything.

## Our positions

- Rent may rise by at most 4% a year.
- The tenant repairs the interior only.
- The landlord may not unreasonably refuse an assignment.

## Output

Open with a recommendation. Then list the findings, and quote each clause.
`;

export const REVISED_INSTRUCTIONS = INSTRUCTIONS.replace("4%", "3%")
  .replace("interior only.", "interior only, and never the roof or structure.")
  .replace("list the findings,", "list the findings, most severe first,");

export const CASES = [
  ["A steep rent increase", "Can our client sign this lease?", "Ask for 3%"],
  ["Structural repairs", "Who has to repair the roof?", "limit this to the interior"],
  ["A fair assignment clause", "Can the tenant assign?", "consent"],
] as const;

export function answer(request: ReceivedRequest) {
  const withSkill = `## Recommendation\n\n**Negotiate before signing.** Two clauses fall outside our positions.\n\n## Findings\n\n${REPAIRS}\n\n${RENT}\n\n${ASSIGNMENT}`;
  const without = "## Recommendation\n\nThe lease looks usual. An assignment needs consent.";
  return { steps: [systemOf(request).includes("# Skill:") ? withSkill : without] };
}

export async function addModels(admin: ApiClient, server: ScriptedModel) {
  const models = [
    ["Office server", "ollama", 1, 32_768],
    ["Firm cloud", "azure", 2, 128_000],
    ["Commercial service", "compatible", 4, 200_000],
  ] as const;
  for (const [name, provider, tier, context_tokens] of models) {
    await admin.must("POST", "/admin/models", {
      name,
      provider,
      base_url: server.urlFor(provider),
      provider_model: "example-model",
      api_key: API_KEY,
      tier,
      context_tokens,
    });
  }
}

export const OTHER_SKILLS = [
  {
    slug: "board-minutes",
    display_name: "Board Minutes",
    description: "Turns notes of a board meeting into minutes in the firm’s house style.",
    tags: ["corporate", "drafting"],
  },
  {
    slug: "estoppel-check",
    display_name: "Estoppel Certificate Check",
    description: "Compares a tenant’s estoppel certificate with its lease and amendments.",
    tags: ["real-estate", "leases"],
  },
];
