"use server";

import {
  estimateCalibration,
  startCalibration,
} from "@/lib/features/workflows/test-bench/calibration";
import { cancelTestRun } from "@/lib/features/workflows/test-bench/cancel-test-run";
import { checkTrigger } from "@/lib/features/workflows/test-bench/check-trigger";
import { draftCaseFromAnswer } from "@/lib/features/workflows/test-bench/draft-case-from-answer";
import { estimateTestRun } from "@/lib/features/workflows/test-bench/estimate-test-run";
import { overruleCheck } from "@/lib/features/workflows/test-bench/overrule-check";
import { removeTestCase } from "@/lib/features/workflows/test-bench/remove-test-case";
import { saveTestCase } from "@/lib/features/workflows/test-bench/save-test-case";
import { startTestRun } from "@/lib/features/workflows/test-bench/start-test-run";
import { asAction } from "@/lib/server/operation/action";

export const saveTestCaseAction = asAction(saveTestCase);
export const removeTestCaseAction = asAction(removeTestCase);
export const draftCaseFromAnswerAction = asAction(draftCaseFromAnswer);
export const estimateTestRunAction = asAction(estimateTestRun);
export const startTestRunAction = asAction(startTestRun);
export const cancelTestRunAction = asAction(cancelTestRun);
export const overruleCheckAction = asAction(overruleCheck);
export const estimateCalibrationAction = asAction(estimateCalibration);
export const startCalibrationAction = asAction(startCalibration);
export const checkTriggerAction = asAction(checkTrigger);
