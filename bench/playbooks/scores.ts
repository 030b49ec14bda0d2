import { totalOf } from "@/lib/core/prompt/total-of";
import type { Outcome } from "./methods";
import type { Sample } from "./sample";

const HEADINGS = [
  "Method",
  "Right",
  "Unanswered",
  "Right, of those answered",
  "Wrong “meets”",
  "Requests",
  "Tokens in",
  "Tokens out",
  "Seconds",
];

/** As a markdown table. Each method has an outcome for each of the sample's contracts, in order. */
export function printScores(sample: Sample, outcomes: Record<string, Outcome[]>): void {
  const free = { requests: 0, input_tokens: 0, output_tokens: 0, seconds: 0 };
  const baseline = sample.contracts.map(() => ({ ...free, verdicts: sample.commonest }));
  const rows = Object.entries({ "Commonest answer": baseline, ...outcomes }).map(
    ([method, each]) => [method, ...scoresOf(sample, each)],
  );
  for (const row of [HEADINGS, HEADINGS.map(() => "---"), ...rows])
    console.log(`| ${row.join(" | ")} |`);
}

function scoresOf({ contracts, rules }: Sample, outcomes: Outcome[]): string[] {
  const pairs = contracts.flatMap(({ labels }, index) =>
    rules.map(({ id }) => ({
      label: labels[id],
      said: outcomes[index]?.verdicts[id] ?? "unchecked",
    })),
  );
  const answered = pairs.filter(({ said }) => said !== "unchecked");
  const right = answered.filter(({ said, label }) => said === label).length;
  const wrongMeets = answered.filter(
    ({ said, label }) => said === "meets" && label !== said,
  ).length;
  const sum = (field: Exclude<keyof Outcome, "verdicts">): string =>
    totalOf(outcomes.map((outcome) => outcome[field]))?.toLocaleString("en", {
      maximumFractionDigits: 0,
    }) ?? "not reported";
  return [
    share(right, pairs.length),
    share(pairs.length - answered.length, pairs.length),
    share(right, answered.length),
    String(wrongMeets),
    sum("requests"),
    sum("input_tokens"),
    sum("output_tokens"),
    sum("seconds"),
  ];
}

function share(count: number, total: number): string {
  return total === 0
    ? "none answered"
    : `${count} of ${total} (${Math.round((100 * count) / total)}%)`;
}
