import type { ReactNode } from "react";
import { byteRange, capitalized, tokenCounts } from "@/components/ui/format";
import { describeTier } from "@/lib/core/prompt/tiers";
import type { ReceiptEntry } from "@/lib/features/chat/receipts/receipt-entries";

const HOW_ATTACHED = {
  picked: "picked by hand",
  slash: "typed by name",
  always: "always applied",
  model: "chosen by the model",
};

type Row = [label: string, value: ReactNode, digest?: string | null];

/** The entries of one answer. */
export function Receipt({ entries }: { entries: ReceiptEntry[] }): ReactNode {
  return (
    <dl className="grid gap-x-5 gap-y-2.5 sm:grid-cols-[7rem_minmax(0,1fr)]">
      {entries.flatMap(rowsOf).map(([label, value, digest], index) => (
        <div key={index} className="col-span-full grid grid-cols-subgrid">
          <dt className="pt-0.5 eyebrow">{label}</dt>
          <dd className="min-w-0 wrap-anywhere">
            {value}
            {digest && <code className="block text-[11px] text-muted">SHA-256 {digest}</code>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function rowsOf({ kind, detail }: ReceiptEntry): Row[] {
  switch (kind) {
    case "skill": {
      const version = detail.version && ` (v${detail.version})`;
      const how = HOW_ATTACHED[detail.attached_by];
      const text = `${detail.skill_name ?? "A private skill"}, revision ${detail.revision}${version}, ${how}`;
      return [["Skill", text, detail.digest]];
    }
    case "document":
      return [["Document", detail.name ?? "Its name is private", detail.sha256]];
    case "reference_read": {
      const range = byteRange(detail.offset_bytes, detail.end_offset_bytes);
      return [
        [
          "Read",
          `${detail.path ?? "A file"} of ${detail.skill_name ?? "a private skill"}, ${range}`,
        ],
      ];
    }
    case "script_run": {
      const ending =
        detail.exit_code === null
          ? (detail.error?.replace("_", " ") ?? "unfinished")
          : `exit code ${detail.exit_code}`;
      return [
        [
          "Script",
          `${detail.script} of ${detail.skill_name ?? "a private skill"}, ${ending}`,
          detail.bundle_digest,
        ],
      ];
    }
    case "inference": {
      const cost = detail.cost_usd === null ? "" : `, about $${detail.cost_usd.toFixed(4)}`;
      const profile = detail.profile_revision;
      return [
        ["Model", `${detail.model}, ${describeTier(detail.tier ?? 0)}`],
        ["Tokens", `${capitalized(tokenCounts(detail))}${cost}`],
        [
          "Prompt",
          profile
            ? `With revision ${profile} of the Organization Profile`
            : "Without an Organization Profile",
          detail.prompt_sha256,
        ],
      ];
    }
    case "error": {
      const outcome = detail.sent ? "The answer failed" : "Refused, and nothing was sent";
      return [["Outcome", `${outcome} (${detail.code.replaceAll("_", " ")})`]];
    }
  }
}
