"use server";

import { asAction } from "@/lib/server/operation/action";
import { estimateCalibration, startCalibration } from "./calibration";
import { cancelTestRun } from "./cancel-test-run";
import { checkTrigger } from "./check-trigger";
import { draftCaseFromAnswer } from "./draft-case-from-answer";
import { estimateTestRun } from "./estimate-test-run";
import { overruleCheck } from "./overrule-check";
import { removeTestCase } from "./remove-test-case";
import { saveTestCase } from "./save-test-case";
import { startTestRun } from "./start-test-run";

export const cancelTestRunAction = asAction(cancelTestRun);
export const checkTriggerAction = asAction(checkTrigger);
export const draftCaseFromAnswerAction = asAction(draftCaseFromAnswer);
export const estimateCalibrationAction = asAction(estimateCalibration);
export const estimateTestRunAction = asAction(estimateTestRun);
export const overruleCheckAction = asAction(overruleCheck);
export const removeTestCaseAction = asAction(removeTestCase);
export const saveTestCaseAction = asAction(saveTestCase);
export const startCalibrationAction = asAction(startCalibration);
export const startTestRunAction = asAction(startTestRun);
