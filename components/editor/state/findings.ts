import {
  type ChecklistItem,
  type Diagnostic,
  lintSkill,
  type ParsedSkill,
  readiness,
  type SkillFileInfo,
} from "@/lib/core/skill-file";

export interface Findings {
  diagnostics: Diagnostic[];
  checklist: ChecklistItem[];
}

export function findingsFor(skill: ParsedSkill, files: SkillFileInfo[]): Findings {
  return { diagnostics: lintSkill(skill, files), checklist: readiness(skill, files) };
}
