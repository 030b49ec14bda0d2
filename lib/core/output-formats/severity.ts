import { z } from "zod";

/** Most serious first. */
export const SEVERITIES = ["Critical", "Material", "Minor"] as const;

export type Severity = (typeof SEVERITIES)[number];

export type FindingCounts = Record<Lowercase<Severity>, number>;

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
