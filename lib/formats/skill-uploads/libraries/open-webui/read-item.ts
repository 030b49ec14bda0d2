import { z } from "zod";
import { quoted } from "@/lib/formats/plain-text/wording";
import { cleanPath, isSkillFile } from "../../files/paths";
import { checkFiles } from "../../skill/check-files";
import { addFiles } from "../../skill/read-folder";
import type { ReadSkill } from "../../types";
import { Unreadable } from "../../unreadable";
import { skillFromRecord } from "../skill-from-record";

const text = z
  .string()
  .nullish()
  .transform((value) => value?.trim() ?? "");
const tags = z.array(
  z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]),
);
const files = z.array(
  z.object({ path: z.string(), content: z.string(), encoding: z.literal("base64").nullish() }),
);

/**
 * A prompt has a `command`, and a `title` in older versions or a `name` and `tags` in newer ones.
 * A skill has an `id`, a `name` and `meta.tags`, and in newer versions `files`.
 */
const itemSchema = z.object({
  id: z.union([text, z.number().transform(() => "")]).default(""),
  command: text,
  name: text,
  title: text,
  description: text,
  content: z.string().nullish(),
  tags: tags.nullish(),
  meta: z.object({ description: text, tags: tags.nullish() }).nullish(),
  files: files.nullish(),
  data: z.object({ files: files.nullish() }).nullish(),
  is_active: z.boolean().nullish(),
});

type Item = z.infer<typeof itemSchema>;

/** One prompt or skill of an export. */
export function readItem(value: unknown, path: string): ReadSkill {
  const parsed = itemSchema.safeParse(value);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join(".");
    const fault = field ? `has a ${quoted(field)} of the wrong kind` : "is not a prompt or a skill";
    throw new Unreadable(
      "unrecognized_json",
      `${quoted(path)} ${fault}. Export it from Open WebUI again.`,
    );
  }
  const item = parsed.data;
  const skill = item.command ? readPrompt(item, path) : readSkill(item, path);
  if (item.is_active === false) skill.warnings.push("This was switched off in Open WebUI.");
  return skill;
}

function readPrompt(item: Item, path: string): ReadSkill {
  const text = requireContent(item.content, path);
  const { command } = item;
  const name = command.replace(/^\/(?=.)/, "");
  return skillFromRecord({ path, name, text, command, details: detailsOf(item), isPrompt: true });
}

function readSkill(item: Item, path: string): ReadSkill {
  const all = (item.files ?? item.data?.files ?? []).map(({ path, content, encoding }) => {
    const bytes = Buffer.from(content, encoding ?? "utf8");
    return { ...cleanPath(path), size: bytes.length, bytes };
  });
  const skillFile = all.find((file) => isSkillFile(file.path) && !file.path.includes("/"));
  const others = all.filter((file) => file !== skillFile);
  checkFiles(skillFile ?? { path: "SKILL.md", size: 0 }, others);

  const text = requireContent(skillFile?.bytes.toString() ?? item.content, path);
  const name = item.id || item.name || item.title;
  if (name === "") {
    throw new Unreadable(
      "missing_name",
      `${quoted(path)} has no name or command. Give it one in Open WebUI, and export it again.`,
    );
  }
  const skill = skillFromRecord({ path, name, text, details: detailsOf(item), isPrompt: false });
  addFiles(skill, others);
  return skill;
}

function detailsOf(item: Item): { title: string; description: string; tags: string[] } {
  return {
    title: (item.name || item.title).replace(/\s+/g, " "),
    description: item.description || (item.meta?.description ?? ""),
    tags: [...new Set([...(item.tags ?? []), ...(item.meta?.tags ?? [])])],
  };
}

function requireContent(content: string | null | undefined, path: string): string {
  if (content?.trim()) return content;
  throw new Unreadable(
    "missing_prompt",
    `${quoted(path)} has no text. Write it in Open WebUI, and export it again.`,
  );
}
