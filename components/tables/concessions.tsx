import type { ReactNode } from "react";
import { plural } from "@/components/ui/format";
import type { Concession } from "@/lib/features/workflows/tables/verdict-cells";

const SHOWN_AT_FIRST = 5;

export function Concessions({ of: all }: { of: Concession[] }): ReactNode {
  if (all.every(({ checked }) => checked === 0)) return null;
  const conceded = all.filter((one) => one.conceded > 0);
  const rest = conceded.slice(SHOWN_AT_FIRST);
  return (
    <section aria-labelledby="concessions" className="card px-4 py-3">
      <h2 id="concessions" className="mb-1 eyebrow">
        Most often conceded
      </h2>
      {conceded.length === 0 && <p className="text-muted">No rule is conceded so far.</p>}
      <Bars of={conceded.slice(0, SHOWN_AT_FIRST)} />
      {rest.length > 0 && (
        <details>
          <summary className="py-1 text-[13px] text-muted">
            {plural(rest.length, "more rule")}
          </summary>
          <Bars of={rest} />
        </details>
      )}
    </section>
  );
}

function Bars({ of: concessions }: { of: Concession[] }): ReactNode {
  return concessions.map(({ column, conceded, checked, fallback, breaches, missing }) => {
    const kinds = [
      breaches > 0 && plural(breaches, "breach", "breaches"),
      missing > 0 && `${missing} missing`,
      fallback > 0 && plural(fallback, "fallback"),
    ];
    const share = (count: number): { width: string } => ({ width: `${(100 * count) / checked}%` });
    return (
      <div key={column} className="grid items-center gap-x-4 gap-y-1 py-1.5 sm:grid-cols-3">
        <p className="font-medium wrap-anywhere">{column}</p>
        <div aria-hidden className="flex h-1.5 overflow-hidden rounded-full bg-sunken">
          <div className="bg-danger" style={share(breaches + missing)} />
          <div className="bg-warning/60" style={share(fallback)} />
        </div>
        <p className="text-[13px] text-muted">
          {conceded} of {checked} checked: {kinds.filter(Boolean).join(", ")}
        </p>
      </div>
    );
  });
}
