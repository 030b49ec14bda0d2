"use client";

import type { ReactNode } from "react";
import { TryIt } from "@/components/runtime/try-it";
import type { SkillDetail } from "@/lib/features/skills/view-skill";
import type { SkillFields } from "@/lib/skill-file";

export function TrySkill(props: { skill: SkillDetail; fields: SkillFields }): ReactNode {
  const { id: ref, revision } = props.skill;
  return <TryIt readFields={() => props.fields} subject={async () => ({ ref, revision })} />;
}
