import { fileRoute } from "@/app/api/answer-file";
import { readSkillFile } from "@/lib/features/skills/read-skill-file";

export const GET = fileRoute(readSkillFile, "ref");
