import { fileRoute } from "@/app/api/answer-file";
import { readSkillFile } from "@/lib/features/library/skills/read-skill-file";

export const GET = fileRoute(readSkillFile, "ref");
