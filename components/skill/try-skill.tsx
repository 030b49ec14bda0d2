"use client";

import type { ReactNode } from "react";
import { TryIt } from "@/components/runtime/try-it";
import { useSaveCase } from "@/components/test-bench/case-saving";
import type { SkillDetail } from "@/lib/features/skills/view-skill";
import type { SkillFields } from "@/lib/skill-file";

export function TrySkill(props: { skill: SkillDetail; fields: SkillFields }): ReactNode {
  const { id: ref, revision, can } = props.skill;
  const saveCase = useSaveCase({ skill_id: ref });
  return (
    <TryIt
      saveCase={can.edit ? saveCase : undefined}
      approved={props.skill.attestation !== null}
      readFields={() => props.fields}
      subject={async () => ({ ref, revision })}
    />
  );
}
