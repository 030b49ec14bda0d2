import type { ImportItem } from "./plan-import";

export function isAlreadyHere({ diagnostics }: ImportItem): boolean {
  return diagnostics.some(({ code }) => code === "unchanged");
}
