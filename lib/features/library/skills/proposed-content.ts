import type { Suggestion } from "@/lib/server/database";
import type { SkillContent } from "./content";
import { manifest } from "./files";

export function proposedContent({ source, files }: Suggestion): SkillContent {
  return { source, files: manifest.parse(files) };
}
