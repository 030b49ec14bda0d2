import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { composeSkill, setBody, setExtra, setField, SkillEditError } from "@/lib/core/skill-file";
import { filesInput } from "@/lib/features/library/skills/files";

const fields = z
  .object({
    slug: z.string(),
    display_name: z.string(),
    description: z.string(),
    body: z.string(),
    version: z.string(),
    tags: z.array(z.string()),
    frontmatter_extra: z.record(z.string(), z.json()).describe("Replaces the other lq_ai keys."),
  })
  .partial();

/** The linter judges the outcome. */
export const contentInput = fields.extend({
  source: z.string().optional().describe("A whole SKILL.md, in place of the separate fields."),
  files: filesInput.optional().describe("Replaces all the files beside SKILL.md."),
}).shape;

type TextInput = z.output<typeof fields> & { source?: string };

/** The keys of `lq_ai` that have an API field of their own. */
const OWN_FIELDS = { title: "display_name", version: "version", tags: "tags" };

export function newSource(input: TextInput): string {
  if (input.source === undefined) {
    const required = ["slug", "display_name", "description", "body"] as const;
    const missing = required.find((field) => !input[field]?.trim());
    if (missing) throw invalid(missing, `Give ${missing}, or else a whole SKILL.md as source.`);
  }
  return editedSource(composeSkill({ version: "1.0.0" }, ""), input);
}

/** Makes the smallest edits, so that whatever the input does not mention keeps its bytes. */
export function editedSource(current: string, input: TextInput): string {
  if (input.source !== undefined) {
    const clash = fields.keyof().options.find((field) => input[field] !== undefined);
    if (clash) throw invalid(clash, `Give either source or ${clash}, not both.`);
    return input.source;
  }

  try {
    return withFields(current, input);
  } catch (error) {
    throw error instanceof SkillEditError
      ? invalid("source", error.message, "invalid_skill")
      : error;
  }
}

function withFields(current: string, input: TextInput): string {
  let text = current;
  if (input.slug !== undefined) text = setField(text, "name", input.slug);
  if (input.description !== undefined) text = setField(text, "description", input.description);
  if (input.display_name !== undefined) text = setField(text, "title", input.display_name);
  if (input.version !== undefined) text = setField(text, "version", input.version);
  if (input.tags !== undefined) text = setField(text, "tags", input.tags);
  if (input.body !== undefined) text = setBody(text, input.body);
  return input.frontmatter_extra ? withExtra(text, input.frontmatter_extra) : text;
}

function withExtra(text: string, extra: Record<string, unknown>): string {
  for (const [key, field] of Object.entries(OWN_FIELDS)) {
    if (key in extra) throw invalid("frontmatter_extra", `Give ${key} as the field ${field}.`);
  }
  return setExtra(text, extra);
}
