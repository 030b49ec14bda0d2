import { z } from "zod";

/** Most serious first. */
export const SEVERITIES = ["Critical", "Material", "Minor"] as const;

export type Severity = (typeof SEVERITIES)[number];

export const findingCounts = z.object({ critical: z.int(), material: z.int(), minor: z.int() });

export type FindingCounts = z.output<typeof findingCounts>;

export function severityNamed(name: string): Severity | undefined {
  return SEVERITIES.find((known) => known.toLowerCase() === name.trim().toLowerCase());
}

export const severity = z.preprocess(
  (given) => (typeof given === "string" ? (severityNamed(given) ?? given) : given),
  z.enum(SEVERITIES),
);

export function keyOf(severity: Severity): keyof FindingCounts {
  return severity.toLowerCase() as keyof FindingCounts;
}
