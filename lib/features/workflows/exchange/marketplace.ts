import { withAmountsEscaped } from "@/lib/core/skill-file/portable/amounts";
import { folderEntries, prettyJson } from "@/lib/features/library/skills/zip-stream";
import type { ZipEntries } from "@/lib/formats/zip";
import { database, type Skill } from "@/lib/server/database";
import { exportedContent } from "./exported-content";

const NAME = "deskbook-skills";

/**
 * A Claude Code plugin marketplace with a plugin for each skill. The settings are the original, since
 * Claude Code obeys invocation switches that a portable export would move out of its sight.
 */
export async function* marketplaceEntries(named: Map<string, Skill>, owner: string): ZipEntries {
  const plugins = [...named].map(([name, { description }]) => ({
    name,
    source: `./plugins/${name}`,
    description,
  }));
  const marketplace = {
    name: NAME,
    owner: { name: owner },
    description: "Skills exported from Deskbook.",
    plugins,
  };
  yield [`${NAME}/.claude-plugin/marketplace.json`, prettyJson(marketplace)];

  for (const [name, skill] of named) {
    const { slug, description, version } = skill;
    const folder = `${NAME}/plugins/${name}`;
    const manifest = { name, description, version: version || undefined, author: { name: owner } };
    yield [`${folder}/.claude-plugin/plugin.json`, prettyJson(manifest)];
    const { source, files } = await exportedContent(database(), skill);
    yield* folderEntries(
      `${folder}/skills/${slug}`,
      { source: withAmountsEscaped(source), files },
      skill.slashAlias,
    );
  }
}
