import { expect, test } from "vitest";
import { structuredParts } from "./output-formats/structured-parts";
import { parseSkill } from "./skill-file";
import { answerInWords, sourceFromAnswer } from "./skill-from-answer";

test.each([
  ["Sure.\n\n## **Lease** checklist\n\nRead it.", "Lease checklist"],
  ["1. Strike clause 7. Then sign.", "Strike clause 7"],
  [`${"Indemnity ".repeat(20)}matters.`, "Indemnity ".repeat(6).trim()],
  ["```\n42\n```", "Captured answer"],
])("the answer %j is named %j, and is the body", (answer, title) => {
  expect(
    parseSkill(sourceFromAnswer(answer, "/nda Can we sign?\nThe whole contract")),
  ).toMatchObject({
    fields: { title, description: "Use for requests such as “Can we sign?”" },
    body: answer,
  });
});

test("a list of changes is copied as words", () => {
  const changes = [{ find: "seven", replace: "thirty", severity: "Minor", reason: "Too short." }];
  const stored = { content: JSON.stringify({ summary: "One.", changes }), format: "redline" };
  expect(answerInWords({ ...stored, ...structuredParts(stored) })).toBe(
    "One.\n\n**[Minor]** Too short.\n\nReplace “seven” with “thirty”.",
  );
});

test("a skill inside the answer is taken as it is, with its own code fences", () => {
  const skill = "---\nname: inner\ndescription: D.\n---\n\n```\nA sample\n```\n";
  expect(sourceFromAnswer(`Here it is.\n\n\`\`\`\`markdown\n${skill}\`\`\`\`\nEnjoy.`, "")).toBe(
    skill,
  );
});
