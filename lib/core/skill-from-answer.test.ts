import { expect, test } from "vitest";
import { structuredParts } from "./output-formats/structured-parts";
import { parseSkill } from "./skill-file";
import { skillFromAnswer } from "./skill-from-answer";

function answerOf(content: string, format: string | null = null) {
  return { content, ...structuredParts({ content, format }) };
}

test.each([
  ["Sure.\n\n## **Lease** checklist\n\nRead it.", "Lease checklist"],
  ["1. Strike clause 7. Then sign.", "Strike clause 7"],
  [`${"Indemnity ".repeat(20)}matters.`, "Indemnity ".repeat(6).trim()],
  ["```\n42\n```", "Captured answer"],
])("the answer %j is named %j, and is the body", (answer, title) => {
  expect(
    parseSkill(skillFromAnswer(answerOf(answer), "/nda Can we sign?\nThe whole contract")),
  ).toMatchObject({
    fields: { title, description: "Use for requests such as “Can we sign?”" },
    body: answer,
  });
});

test("a list of changes is copied as words", () => {
  const changes = [{ find: "seven", replace: "thirty", severity: "Minor", reason: "Too short." }];
  const answer = answerOf(JSON.stringify({ summary: "One.", changes }), "redline");
  expect(parseSkill(skillFromAnswer(answer, "")).body).toBe(
    "One.\n\n**[Minor]** Too short.\n\nReplace “seven” with “thirty”.",
  );
});

test("a skill inside the answer is taken as it is, with its own code fences", () => {
  const skill = "---\nname: inner\ndescription: D.\n---\n\n```\nA sample\n```\n";
  expect(
    skillFromAnswer(answerOf(`Here it is.\n\n\`\`\`\`markdown\n${skill}\`\`\`\`\nEnjoy.`), ""),
  ).toBe(skill);
});

test("the skill keeps its chat's tier, even if the answer states a looser one", () => {
  const loose = "---\nname: inner\ndescription: D.\nminimum_inference_tier: 4\n---\n\nRead it.\n";
  for (const content of ["Read it.", loose]) {
    const { fields } = parseSkill(skillFromAnswer(answerOf(content), "", 2));
    expect(fields.minimumInferenceTier).toBe(2);
  }
});
