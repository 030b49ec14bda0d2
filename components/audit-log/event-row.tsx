import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { withQuery } from "@/components/ui/query";
import { Time } from "@/components/ui/time";
import type { AuditEventView } from "@/lib/features/audit-log/events";
import { actorOf, labelOf, type Names, particularsOf } from "./describe-event";

interface EventRowProps {
  event: AuditEventView;
  names: Names;
  withReceipts: boolean;
}

export function EventRow({ event, names, withReceipts }: EventRowProps): ReactNode {
  const { action, resource_id, request_id, details } = event;
  const record = { event: event.seq, action, resource_id, request_id, ...details };
  return (
    <li>
      <details className="group">
        <summary className="flex list-none items-start gap-3 px-4 py-2.5 -outline-offset-2">
          <ChevronRight className="mt-0.5 text-muted transition-transform group-open:rotate-90" />
          <span className="grid min-w-0 flex-1 gap-x-4 gap-y-0.5 md:grid-cols-[10rem_minmax(0,1fr)_auto]">
            <span className="truncate font-medium">{actorOf(event, names)}</span>
            <span className="wrap-anywhere">
              {labelOf(event)}{" "}
              <span className="ml-1 text-muted">{particularsOf(event, names).join(" · ")}</span>
            </span>
            <span className="text-[13px] text-muted tabular-nums">
              <Time iso={event.timestamp} to="second" />
            </span>
          </span>
        </summary>
        <div className="px-4 pb-4 sm:pl-11">
          <dl className="grid gap-x-5 gap-y-1 rounded-lg bg-sunken p-3 font-mono text-xs sm:grid-cols-[auto_minmax(0,1fr)]">
            {Object.entries(record).map(([key, value]) => (
              <Fragment key={key}>
                <dt className="text-muted">{key}</dt>
                <dd className="wrap-anywhere">{String(value ?? "") || "none"}</dd>
              </Fragment>
            ))}
          </dl>
          {resource_id && (
            <Link
              href={withQuery({}, { resource_id })}
              className="mt-2 inline-block py-1 text-[13px] link"
            >
              Show every event for this {event.resource_type.replace(/^(user|api)_/, "")}
            </Link>
          )}
          {withReceipts && event.resource_type === "chat" && (
            <Link
              href={`/chats/${resource_id}/receipts`}
              className="mt-2 ml-4 inline-block py-1 text-[13px] link"
            >
              Show its receipts
            </Link>
          )}
        </div>
      </details>
    </li>
  );
}
