import type { ReactNode } from "react";
import { RunStatus } from "@/components/runtime/run-status";
import { Link, Time } from "@/components/ui";
import type { DraftingSummary } from "@/lib/features/workflows/playbooks/drafting/list-rule-draftings";

export function EarlierDraftings({ items }: { items: DraftingSummary[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="mt-8 max-w-3xl">
      <h2 className="mb-2 font-serif text-xl font-semibold">What you drafted from before</h2>
      <ul className="divide-y card">
        {items.map(({ id, status, file_names, created_at }) => (
          <li key={id} className="flex items-center gap-3 px-4 py-3">
            <div className="min-w-0 flex-1">
              <Link
                href={`/skills/from-playbook/draftings/${id}`}
                className="block truncate font-medium hover:underline"
              >
                {file_names.join(", ")}
              </Link>
              <p className="text-[13px] text-muted">
                <Time iso={created_at} to="minute" />
              </p>
            </div>
            <RunStatus status={status} />
          </li>
        ))}
      </ul>
    </section>
  );
}
