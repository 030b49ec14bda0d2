import type { ReactNode } from "react";
import { Link } from "./link";
import { Time } from "./time";

interface Entry {
  href: string;
  title: string;
  badges: ReactNode;
  person: ReactNode;
  at: string;
}

/** A skill's reviews, suggestions or test runs. */
export function HistoryList({ label, entries }: { label: string; entries: Entry[] }): ReactNode {
  return (
    <ul aria-label={label} className="divide-y card">
      {entries.map(({ href, title, badges, person, at }) => (
        <li key={href} className="px-4 py-3">
          <div className="flex flex-wrap items-center gap-2">
            <Link href={href} className="mr-auto py-0.5 font-medium wrap-anywhere link">
              {title}
            </Link>
            {badges}
          </div>
          <p className="mt-0.5 text-[13px] text-muted">
            {person} · <Time iso={at} to="minute" />
          </p>
        </li>
      ))}
    </ul>
  );
}
