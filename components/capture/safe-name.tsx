import type { ReactNode } from "react";
import { textsOf } from "@/lib/core/confidentiality/skill-texts";
import type { Finding } from "@/lib/core/confidentiality/types";
import { applyEdits, parseSkill, slugify } from "@/lib/core/skill-file";
import type { OpenFolder } from "@/lib/features/workflows/capture/open-for-checking";

/** A short name goes into links, exports and commands, so it leaves out whatever is unsettled. */
export function safeName(folder: OpenFolder, open: Finding[]): string {
  const { name } = parseSkill(folder.source).fields;
  const index = textsOf(folder).findIndex(({ label }) => label === "Short name");
  const cuts = open
    .flatMap(({ occurrences }) => occurrences)
    .filter(({ part }) => part === index)
    .map(({ from, to }) => ({ from, to, insert: " " }));
  if (cuts.length === 0) return name;
  return slugify(applyEdits(name, cuts).replaceAll("-", " ")) || "captured-skill";
}

export function SafeNameNote({ folder, open }: { folder: OpenFolder; open: Finding[] }): ReactNode {
  const name = safeName(folder, open);
  if (name === parseSkill(folder.source).fields.name) return null;
  return (
    <p className="text-[13px] wrap-anywhere text-muted">
      Its short name will be <span className="font-medium text-ink">{name}</span>, without the
      details above.
    </p>
  );
}
