import { type Skill, SkillsExtension } from "@modelcontextprotocol/server/ext/skills";
import { parse } from "yaml";
import { parseSkill } from "@/lib/core/skill-file";
import { decodeContent } from "@/lib/features/library/skills/files";
import { getServedSkill } from "@/lib/features/workflows/serving/get-served-skill";
import { listServedSkills } from "@/lib/features/workflows/serving/list-served-skills";
import { readServedFile } from "@/lib/features/workflows/serving/read-served-file";
import type { ServedSkill } from "@/lib/features/workflows/serving/served-skill";
import { log } from "@/lib/server/log";
import type { Caller } from "@/lib/server/operation";
import { asProtocolError, unlessMissing } from "./errors";

const FILE_URI = /^skill:\/\/([a-z0-9-]{1,64})\/(.+)$/;

/** SEP-2640. Each file is the resource `skill://<name>/<path>`. */
export function skillsExtension(caller: Caller): SkillsExtension {
  const list = (cursor?: string): ReturnType<typeof listServedSkills> =>
    listServedSkills(caller, { cursor, limit: 100 }).catch(asProtocolError(caller));

  return new SkillsExtension({
    // A warning names the skill, which the log must not.
    onWarning: () => log().warn({ requestId: caller.requestId }, "the MCP SDK refused a skill"),
    source: {
      async list({ cursor }) {
        const { items, next_cursor } = await list(cursor);
        return { skills: items.map(entryOf), nextCursor: next_cursor ?? undefined };
      },
      async get(uri) {
        const place = placeOf(uri);
        if (place?.path !== "SKILL.md") return undefined;
        return getServedSkill(caller, place).then(entryOf, unlessMissing(caller));
      },
      async read(uri) {
        const place = placeOf(uri);
        const file = place && (await readServedFile(caller, place).catch(unlessMissing(caller)));
        if (!file) return undefined;
        return file.encoding === "utf-8" ? { text: file.content } : { bytes: decodeContent(file) };
      },
      async listResources() {
        return (await list()).items.map(({ fields: { name, description } }) => ({
          uri: uriOf(name, "SKILL.md"),
          name,
          description,
          mimeType: "text/markdown",
        }));
      },
    },
  });
}

function entryOf({ fields: { name }, portable, files }: ServedSkill): Skill {
  const { from = 0, to = 0 } = parseSkill(portable).frontmatterRange ?? {};
  return {
    uri: uriOf(name, "SKILL.md"),
    frontmatter: parse(portable.slice(from, to), { logLevel: "error" }) as Skill["frontmatter"],
    resources: files.map(({ path, sha256, size }) => ({
      uri: uriOf(name, path),
      digest: `sha256:${sha256}`,
      size,
    })),
  };
}

function uriOf(name: string, path: string): string {
  return `skill://${name}/${path.split("/").map(encodeURIComponent).join("/")}`;
}

function placeOf(uri: string): { slug: string; path: string } | undefined {
  const [, slug, path] = FILE_URI.exec(uri) ?? [];
  try {
    return slug && path ? { slug, path: decodeURIComponent(path) } : undefined;
  } catch {
    return undefined;
  }
}
