import { afterAll, beforeEach, vi } from "vitest";
import type { ApiClient } from "@/test/support/api-client";
import { startScriptedModel } from "@/test/support/scripted-model";
import { admin } from "./deployment";

// Importing this connects the test file's Deskbook to a scripted model, named "scripted".

export const model = await startScriptedModel();
afterAll(model.stop);

beforeEach(async () => {
  model.reset();
  vi.unstubAllEnvs();
  vi.stubEnv("OPENAI_BASE_URL", model.url);
  vi.stubEnv("OPENAI_API_KEY", "fictional-key");
  vi.stubEnv("DESKBOOK_MODEL", "scripted");
  // Without the catalogue, a prompt holds only what the test put there.
  await setRules({
    catalogue_budget: 0,
    minimum_inference_tier: null,
    operator_instructions: "",
    reference_reads: true,
  });
});

export function setRules(rules: object): Promise<unknown> {
  return admin.must("PATCH", "/admin/settings", rules);
}

export function useAnthropic(): void {
  vi.stubEnv("OPENAI_BASE_URL", "");
  vi.stubEnv("OPENAI_API_KEY", "");
  vi.stubEnv("ANTHROPIC_BASE_URL", model.url);
  vi.stubEnv("ANTHROPIC_API_KEY", "fictional-key");
  vi.stubEnv("DESKBOOK_MODEL", "claude-haiku-4-5");
}

export async function chatOf(person: ApiClient, settings = {}) {
  const { id } = await person.must("POST", "/chats", settings);
  return {
    id,
    say: (content: string, rest = {}) => person.post(`/chats/${id}/messages`, { content, ...rest }),
    messages: async () => (await person.get(`/chats/${id}`)).body.messages,
    receipts: async (kind: string) => {
      const entries: { kind: string; detail: object }[] = await person.must(
        "GET",
        `/chats/${id}/receipts`,
      );
      return entries.filter((entry) => entry.kind === kind).map(({ detail }) => detail);
    },
  };
}

/** A SKILL.md with more frontmatter, given as YAML. */
export function sourceOf(
  name: string,
  yaml = "",
  body = `The body of ${name}.`,
): { source: string } {
  return { source: `---\nname: ${name}\ndescription: About ${name}.\n${yaml}\n---\n${body}` };
}
