import { expect, test } from "vitest";
import { endOfLastClause } from "./last-clause";

const CLAUSE = "The recipient keeps all of the information secret.";
const LAST = "This agreement is governed by the law of Ruritania.";

test.each([
  [[CLAUSE, LAST, "IN WITNESS WHEREOF the parties have signed it below.", "By: ____"]],
  [[CLAUSE, "Signature", "Terms", CLAUSE, CLAUSE, LAST]],
  [[CLAUSE, LAST, "Schedule 1: Fees", CLAUSE]],
  [["Short", LAST.slice(-12)]],
])("a new clause follows the last one in %j", (paragraphs) => {
  const text = `${paragraphs.join("\n")}\u2029`;
  expect(text.slice(0, endOfLastClause(text))).toMatch(/Ruritania\.$/);
});
