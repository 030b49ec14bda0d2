import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link, Time } from "@/components/ui";
import { withQuery } from "@/components/ui/query";
import { actorOf, particularsOf, skillLabel } from "@/lib/core/audit/describe-event";
import type { AuditEventView } from "@/lib/core/audit/event-view";

const SKILLS_LINKED = 16;

interface EventRowProps {
  event: AuditEventView;
  /** What the person who acted is called today. */
  nameToday?: string;
  withReceipts: boolean;
}

export function EventRow({ event, nameToday, withReceipts }: EventRowProps): ReactNode {
  const { action, resource_id, request_id, door, token_id, details } = event;
  const record = {
    event: event.seq,
    action,
    resource_id,
    request_id,
    ...(door && { door }),
    ...(token_id && { token_id }),
    ...details,
  };
  return (
    <li>
      <details className="group">
        <summary className="flex list-none items-start gap-3 px-4 py-2.5 -outline-offset-2">
          <ChevronRight className="mt-0.5 text-muted transition-transform group-open:rotate-90" />
          <span className="grid min-w-0 flex-1 gap-x-4 gap-y-0.5 md:grid-cols-[13rem_minmax(0,1fr)_auto]">
            <span className="min-w-0">
              <span className="block truncate font-medium">{actorOf(event)}</span>
              <span className="block text-xs wrap-anywhere text-muted">
                {event.user_email}
                {nameToday && nameToday !== event.user_name && (
                  <span className="block">Now {nameToday}</span>
                )}
              </span>
            </span>
            <span className="wrap-anywhere">
              {event.label}{" "}
              <span className="ml-1 text-muted">{particularsOf(event).join(" · ")}</span>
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
          <div className="mt-2 flex flex-wrap gap-x-5 text-[13px]">
            {linksFrom(event, withReceipts).map(({ href, text }) => (
              <Link key={href} href={href} className="py-1 wrap-anywhere link">
                {text}
              </Link>
            ))}
          </div>
        </div>
      </details>
    </li>
  );
}

function linksFrom(
  { skills, resource_type, resource_id }: AuditEventView,
  withReceipts: boolean,
): { href: string; text: string }[] {
  const links = skills.slice(0, SKILLS_LINKED).map((skill) => ({
    href: withQuery({}, { skill_id: skill.id }),
    text: `Show every event for ${skill.id === resource_id ? "this skill" : skillLabel(skill)}`,
  }));
  if (resource_id && resource_type !== "user_skill") {
    const record = resource_type.replace(/^api_/, "").replaceAll("_", " ");
    links.push({
      href: withQuery({}, { resource_id }),
      text: `Show every event for this ${record}`,
    });
  }
  if (withReceipts && resource_type === "chat") {
    links.push({ href: `/chats/${resource_id}/receipts`, text: "Show its receipts" });
  }
  return links;
}
