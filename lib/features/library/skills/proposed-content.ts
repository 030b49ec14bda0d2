import { z } from "zod";
import type { Suggestion } from "@/lib/server/database";
import type { SkillContent } from "./content";

export const manifest = z.array(z.object({ path: z.string(), sha256: z.string(), size: z.int() }));

export function proposedContent({ source, files }: Suggestion): SkillContent {
  return { source, files: manifest.parse(files) };
}
