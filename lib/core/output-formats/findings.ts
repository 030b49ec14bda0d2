import { readChanges } from "./changes";
import { readIssues } from "./issues";
import { type FindingCounts, keyOf, type Severity, severityNamed } from "./severity";

/** The tag opens a line, a list item, a heading or a table cell. In a sentence it is only a mention. */
const TAGGED = /(?:^[ \t>#*+\-\d.)]*|\|[ \t*]*)\[(critical|material|minor)\]/gim;

export function countFindings(answer: string): FindingCounts {
  const counts = { critical: 0, material: 0, minor: 0 };
  for (const severity of severitiesIn(answer)) counts[keyOf(severity)] += 1;
  return counts;
}

function severitiesIn(answer: string): Severity[] {
  const [issues, changes] = [readIssues(answer), readChanges(answer)];
  const listed = [
    ...(issues.ok ? issues.value.issues : []),
    ...(changes.ok ? changes.value.changes : []),
  ];
  if (listed.length > 0) return listed.map(({ severity }) => severity);
  return [...answer.matchAll(TAGGED)].flatMap(([, name = ""]) => severityNamed(name) ?? []);
}
