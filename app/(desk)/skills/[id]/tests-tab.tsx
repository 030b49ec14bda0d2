import type { ReactNode } from "react";
import { HeldTierNotice } from "@/components/protection/held-tier-notice";
import { CalibrateButton } from "@/components/test-bench/calibrate-button";
import { CaseList } from "@/components/test-bench/case-list";
import { RevisionChart } from "@/components/test-bench/revision-chart";
import { RunList } from "@/components/test-bench/run-list";
import { RunTestsButton } from "@/components/test-bench/run-tests-button";
import { TriggerCheckButton } from "@/components/test-bench/trigger-check";
import { Notice, Pager } from "@/components/ui";
import { fileRole, parseSkill } from "@/lib/core/skill-file";
import { listRevisions } from "@/lib/features/library/history/list-revisions";
import { getSkillTiers } from "@/lib/features/library/tiers/held-tiers";
import { listTestCases } from "@/lib/features/workflows/test-bench/list-test-cases";
import { listTestRuns } from "@/lib/features/workflows/test-bench/list-test-runs";
import { load } from "@/lib/server/operation/page";
import type { TabProps } from "./tabs";

export async function TestsTab({ skill, query }: TabProps): Promise<ReactNode> {
  const { id: skill_id, revision, can, is_latest, archived } = skill;
  const [cases, runs, history, held] = await Promise.all([
    load(listTestCases, { skill_id, revision }),
    load(listTestRuns, { skill_id, cursor: query.cursor, limit: 20 }),
    load(listRevisions, { skill_id }),
    load(getSkillTiers, { skill_id }),
  ]);
  const { fields } = parseSkill(skill.source);
  const others = history.items
    .map((item) => item.revision)
    .filter((other) => can.edit && other !== revision);
  const subject = { skillId: skill_id, revision };

  return (
    <div className="grid grid-cols-1 gap-5">
      {!archived && (can.edit || is_latest) && (
        <div className="flex flex-wrap gap-2">
          {cases.items.length > 0 && <RunTestsButton {...subject} others={others} />}
          <CalibrateButton {...subject} fields={fields} />
          {is_latest && skill.model_invocable && (
            <TriggerCheckButton skillId={skill_id} fields={fields} />
          )}
        </div>
      )}
      {cases.items.length > 0 && (
        <HeldTierNotice
          held={held.cases}
          subject={{ skill_id, part: "cases" }}
          canLoosen={can.edit && !archived}
        />
      )}
      {cases.problem ? (
        <Notice tone="danger">
          {cases.problem} An editor can mend it among the skill’s files.
        </Notice>
      ) : (
        <CaseList
          {...subject}
          fields={fields}
          cases={cases.items}
          examples={skill.files
            .map(({ path }) => path)
            .filter((path) => fileRole(path) === "example")}
          approved={skill.attestation !== null}
          editable={can.edit && is_latest && !archived}
        />
      )}
      {runs.items.length > 0 && (
        <>
          <h2 className="mt-2 font-serif text-xl font-semibold">Runs</h2>
          <RevisionChart runs={runs.items} />
          <RunList runs={runs.items} />
          <Pager query={query} next={runs.next_cursor} />
        </>
      )}
    </div>
  );
}
