import type { ReactNode } from "react";
import { dollars } from "@/components/ui/format";
import { armLabel, percent } from "@/lib/core/test-cases/wording";
import type { ArmSummary } from "@/lib/features/library/evidence/summarize";

const COLUMNS: Record<string, (arm: ArmSummary) => ReactNode> = {
  "Pass rate": ({ pass_rate, spread }) => (
    <>
      <span className="font-serif text-lg font-semibold">{percent(pass_rate)}</span>{" "}
      {spread && spread.min < spread.max && (
        <span className="text-muted">
          ({percent(spread.min)} to {percent(spread.max)})
        </span>
      )}
    </>
  ),
  Checks: ({ passed, failed, not_graded, overruled }) =>
    [
      `${passed} passed`,
      failed && `${failed} failed`,
      not_graded && `${not_graded} not graded`,
      overruled && `${overruled} overruled`,
    ]
      .filter(Boolean)
      .join(", "),
  "Tokens in": ({ input_tokens }) => input_tokens?.toLocaleString("en") ?? "–",
  "Tokens out": ({ output_tokens }) => output_tokens?.toLocaleString("en") ?? "–",
  "Each answer": ({ seconds_per_answer: seconds }) =>
    seconds === null ? "–" : `${seconds.toFixed(1)} s`,
  Cost: ({ cost }) => (cost === null ? "–" : dollars(cost)),
};

export function ArmTable({ arms }: { arms: ArmSummary[] }): ReactNode {
  return (
    <div role="group" aria-label="Summary" tabIndex={0} className="overflow-x-auto card">
      <table className="w-full text-left whitespace-nowrap tabular-nums">
        <thead>
          <tr>
            <td />
            {Object.keys(COLUMNS).map((title) => (
              <th key={title} scope="col" className="px-4 py-2.5 eyebrow">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {arms.map((arm) => (
            <tr key={arm.index} className="border-t">
              <th scope="row" className="px-4 py-2.5 font-medium">
                {armLabel(arm)}
              </th>
              {Object.entries(COLUMNS).map(([title, cell]) => (
                <td key={title} className="px-4 py-2.5">
                  {cell(arm)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
