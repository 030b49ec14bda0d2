import { titleOf } from "@/lib/skill-file";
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
    { label: "List of skills", text: under("## Available skills", material.catalogue) },
    {
      label: "Operator’s instructions",
      text: under("## Operator system instructions", material.operatorInstructions),
    },
  ].filter(({ text }) => text !== "");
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
