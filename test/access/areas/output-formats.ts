import { people, SAMPLES, skill } from "../firm";
import { type Area, rule, SIGNED_IN } from "../rules";

const wanted = { skill_name: skill.id, document_ids: [SAMPLES.file_id] };
const table = await people.owner.must("POST", "/tabular/execute", wanted);

export const area: Area = {
  rules: [
    [rule(SIGNED_IN), "listTables"],
    [
      rule(["owner"]),
      `estimateTable startTable getTable exportTable cancelTable resumeTable retryCell deleteTable
       updateTable getPassage exportAnswer setIssueStatus decideChanges rewordChange`,
    ],
  ],
  samples: {
    ...wanted,
    table_id: table.id,
    document_id: SAMPLES.file_id,
    column: "Example Skill",
    from: 0,
    issue_id: "1",
    status: "open",
    changes: [0],
    change: 0,
  },
  extras: { decideChanges: { decision: "accepted" }, rewordChange: { replace: "Other words" } },
  readOnlyWrites: ["exportTable", "exportAnswer"],
};
