import { database } from "@/lib/server/database";
import { people, skill } from "../firm";
import { type Area, rule, VIEWERS } from "../rules";

const { owner } = people;
const testCase = { prompt: "Hello", assertions: ["It is polite."] };
await owner.must("POST", `/user-skills/${skill.id}/test-cases`, testCase);
const run = await owner.must("POST", `/user-skills/${skill.id}/test-runs`, {});
const [result] = await database().testAnswer.updateManyAndReturn({
  where: { runId: run.id },
  data: { checks: [{ text: "It is polite.", method: "model", verdict: "fail" }] },
});
const file_ids = [(await owner.attach("a.txt", "A")).id];

export const area: Area = {
  rules: [
    [
      rule(VIEWERS),
      "listTestCases listTestRuns estimateTestRun startTestRun getTestRun checkTrigger",
    ],
    [rule(["owner", "editor"], VIEWERS), "saveTestCase removeTestCase cancelTestRun overruleCheck"],
    [rule(["owner"]), "draftCaseFromAnswer estimateCalibration startCalibration"],
  ],
  samples: {
    test_run_id: run.id,
    result_id: result!.id,
    check: 0,
    verdict: "pass",
    case_id: "1",
    request: "Hello",
    file_ids,
  },
  extras: { saveTestCase: testCase },
};
