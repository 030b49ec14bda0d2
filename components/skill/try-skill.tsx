"use client";

import type { ReactNode } from "react";
import { useSaveCase } from "@/components/test-bench/case-saving";
import { TryIt } from "@/components/try-it/try-it";
import type { SkillFields } from "@/lib/core/skill-file";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";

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
