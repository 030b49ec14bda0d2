import {
  estimateCalibration,
  startCalibration,
} from "@/lib/features/workflows/test-bench/calibration";
import { cancelTestRun } from "@/lib/features/workflows/test-bench/cancel-test-run";
import { checkTrigger } from "@/lib/features/workflows/test-bench/check-trigger";
import { estimateTestRun } from "@/lib/features/workflows/test-bench/estimate-test-run";
import { getTestRun } from "@/lib/features/workflows/test-bench/get-test-run";
import { listTestCases } from "@/lib/features/workflows/test-bench/list-test-cases";
import { listTestRuns } from "@/lib/features/workflows/test-bench/list-test-runs";
import { overruleCheck } from "@/lib/features/workflows/test-bench/overrule-check";
import { removeTestCase } from "@/lib/features/workflows/test-bench/remove-test-case";
import { saveTestCase } from "@/lib/features/workflows/test-bench/save-test-case";
import { startTestRun } from "@/lib/features/workflows/test-bench/start-test-run";
import { accepted, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const testBenchRoutes: RestRoute[] = [
  route("GET", "/user-skills/{skill_id}/test-cases", listTestCases),
  route("POST", "/user-skills/{skill_id}/test-cases", saveTestCase),
  route("DELETE", "/user-skills/{skill_id}/test-cases/{case_id}", removeTestCase),
  route("GET", "/user-skills/{skill_id}/test-runs", listTestRuns),
  route("POST", "/user-skills/{skill_id}/test-runs", startTestRun, accepted),
  route("POST", "/user-skills/{skill_id}/test-runs/estimate", estimateTestRun),
  route("POST", "/user-skills/{skill_id}/calibrations", startCalibration, accepted),
  route("POST", "/user-skills/{skill_id}/calibrations/estimate", estimateCalibration),
  route("POST", "/user-skills/{skill_id}/trigger-checks", checkTrigger),
  route("GET", "/test-runs/{test_run_id}", getTestRun),
  route("POST", "/test-runs/{test_run_id}/cancel", cancelTestRun),
  route("POST", "/test-runs/{test_run_id}/results/{result_id}/overrule", overruleCheck),
];
