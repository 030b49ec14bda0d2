import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { type Status, StatusBadge } from "./status-badge";

interface Request {
  href: string;
  title: string;
  status: Status;
  person: string;
  at: string;
}

/** A skill's reviews, or its suggestions. */
export function RequestList({
  label,
  requests,
}: {
  label: string;
  requests: Request[];
}): ReactNode {
  return (
    <ul aria-label={label} className="divide-y card">
      {requests.map(({ href, title, status, person, at }) => (
        <li key={href} className="px-4 py-3">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Link href={href} className="py-0.5 font-medium wrap-anywhere link">
              {title}
            </Link>
            <StatusBadge status={status} />
          </div>
          <p className="mt-0.5 text-[13px] text-muted">
            {person} · <Time iso={at} to="minute" />
          </p>
        </li>
      ))}
    </ul>
  );
}
