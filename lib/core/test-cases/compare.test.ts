import { expect, test } from "vitest";
import { type ArmResults, compareArms } from "./compare";
import type { CheckResult } from "./results";

const VERDICTS = { "+": "pass", "-": "fail", "?": "not_graded" };

/** Cases are parted by spaces and repeats by commas, with a sign for each check. */
const arm = (signs: string): ArmResults =>
  signs
    .split(" ")
    .map((repeats) =>
      repeats
        .split(",")
        .map((checks) =>
          [...checks].map((sign) => ({ verdict: VERDICTS[sign as "+"] }) as CheckResult),
        ),
    );

test.each([
  // However many checks an answer passes, it is one answer.
  ["++++ ++++ ++++", "---- ---- ----", 1, 2 / 8, "too_few_runs"],
  ["+ + + + + +", "- - - - - -", 1, 2 / 64, "better"],
  ["-,-,-,-", "+,+,+,+", -1, 2 / 70, "worse"],
  // Fisher's exact test gives the same for one case of one check.
  ["+,+,+,+,-", "+,-,-,-,-", 0.6, 52 / 252, "unclear"],
  ["+? +? +? +? +? +?", "+- +- +- +- +- +-", 0, 1, "unclear"],
])("%s against %s", (ours, theirs, difference, p, verdict) => {
  expect(compareArms(arm(ours), arm(theirs))).toEqual({
    difference,
    p_value: expect.closeTo(p, 10),
    verdict,
  });
});

test("a side that was never graded has not been beaten", () => {
  expect(compareArms(arm("+ + + + + +"), arm("? ? ? ? ? ?"))).toMatchObject({
    difference: null,
    verdict: "too_few_runs",
  });
});
