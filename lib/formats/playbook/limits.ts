import { LIMITS } from "@/lib/core/skill-file/limits";
import { UnreadableDocument } from "@/lib/formats/document-text/types";
import { count, quoted } from "@/lib/formats/plain-text/wording";

export const MOST_COLUMNS = 100;

const MOST: Record<"rows" | "columns" | "characters", number> = {
  rows: 10_000,
  columns: MOST_COLUMNS,
  characters: LIMITS.source,
};

export function refuseIfTooLarge(fileName: string, sizes: Partial<typeof MOST>): void {
  for (const [unit, most] of Object.entries(MOST)) {
    if ((sizes[unit as keyof typeof MOST] ?? 0) <= most) continue;
    const message = `${quoted(fileName)} has more than the ${count(most)} ${unit} that one playbook can hold. Split it into smaller playbooks.`;
    throw new UnreadableDocument("too_large", message);
  }
}
