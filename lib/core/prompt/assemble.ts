import { FORMAT_INSTRUCTIONS, structuredFormat } from "@/lib/core/output-formats/instructions";
import { titleOf } from "@/lib/core/skill-file";
import { renderSkill, type SkillToApply } from "./render-skill";

export const MAX_SKILLS_PER_MESSAGE = 16;

/** A piece of what is sent, named so that a refusal can say what takes the room. */
export interface PromptPart {
  label: string;
  text: string;
}

export interface PromptMaterial {
  profile: string;
  skills: SkillToApply[];
  canReadReferences: boolean;
  /** In place of the form that the skills' output format has. */
  replyForm?: string;
  catalogue: string;
  operatorInstructions: string;
}

/** The system prompt for one turn, in order. Nothing empty is sent. */
export function assemblePrompt(material: PromptMaterial): PromptPart[] {
  const { skills, canReadReferences } = material;
  const profile = usesProfile(skills) ? material.profile : "";
  return [
    { label: "Organization Profile", text: under("# Organization Profile", profile) },
    ...skills.map((applied) => ({
      label: titleOf(applied.skill.fields),
      text: renderSkill(applied, canReadReferences),
    })),
    { label: "Form of the reply", text: material.replyForm ?? replyFormOf(skills) },
    { label: "List of skills", text: under("## Available skills", material.catalogue) },
    {
      label: "Operator’s instructions",
      text: under("## Operator system instructions", material.operatorInstructions),
    },
  ].filter(({ text }) => text !== "");
}

/** Empty unless a skill's output format is one that a program reads. */
export function replyFormOf(skills: Pick<SkillToApply, "skill">[]): string {
  const format = structuredFormat(skills.map(({ skill }) => skill.fields));
  return format ? FORMAT_INSTRUCTIONS[format] : "";
}

export function joinParts(parts: PromptPart[]): string {
  return parts.map(({ text }) => text).join("\n\n");
}

export function usesProfile(skills: Pick<SkillToApply, "skill">[]): boolean {
  return skills.length === 0 || skills.some(({ skill }) => skill.fields.useOrganizationProfile);
}

function under(heading: string, text: string): string {
  return text.trim() === "" ? "" : `${heading}\n\n${text}`;
}
