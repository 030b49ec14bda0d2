"use client";

import {
  AtSign,
  BadgeCheck,
  GitFork,
  type LucideIcon,
  MessageSquare,
  PenLine,
  Share2,
  UserCheck,
  Users,
} from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Badge, Link, Time } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import { markInboxReadAction } from "@/lib/features/workflows/inbox/actions";
import type { InboxItem } from "@/lib/features/workflows/inbox/list-inbox";

interface Wording {
  Icon: LucideIcon;
  href: (id: string, item: InboxItem) => string;
  says: (person: string | null, item: InboxItem) => string;
}

const review = { Icon: BadgeCheck, href: (id: string) => `/reviews/${id}` };
const suggestion = { Icon: PenLine, href: (id: string) => `/suggestions/${id}` };
const thread = (id: string, { thread_id }: InboxItem): string =>
  `/skills/${id}?thread=${thread_id}`;

const KINDS: Record<InboxItem["kind"], Wording> = {
  shared: {
    Icon: Share2,
    href: (id) => `/skills/${id}`,
    says: (person) => `${person ?? "A team"} shared it with you`,
  },
  handed_over: {
    Icon: UserCheck,
    href: (id) => `/skills/${id}`,
    says: (_person, { former_slug, dropped_alias }) =>
      [
        "An admin handed it over to you.",
        former_slug && `You already had a ${former_slug}, so its short name now has a number.`,
        dropped_alias && `You already used ${dropped_alias}, so it now has no alias.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
  team_handed_over: {
    Icon: Users,
    href: (id) => `/teams/${id}`,
    says: () => "Its admin has left, and you now manage this team",
  },
  source_updated: {
    Icon: GitFork,
    href: (id) => `/skills/${id}/upstream`,
    says: () => "The source of your fork has published changes",
  },
  review_requested: {
    ...review,
    says: (person) =>
      person ? `${person} asks you to review it` : "An update from its git source needs review",
  },
  review_commented: {
    ...review,
    Icon: MessageSquare,
    says: (person) => `${person} commented on its review`,
  },
  team_skill_approved: {
    Icon: BadgeCheck,
    href: (id) => `/skills/${id}`,
    says: (person) => `${person} approved it for your team`,
  },
  suggestion_commented: {
    ...suggestion,
    Icon: MessageSquare,
    says: (person) => `${person} commented on a suggestion`,
  },
  skill_commented: {
    Icon: MessageSquare,
    href: thread,
    says: (person) => `${person} commented on it`,
  },
  mentioned: {
    Icon: AtSign,
    href: thread,
    says: (person) => `${person} mentioned you in a comment`,
  },
  review_approved: { ...review, says: (person) => `${person} approved it` },
  review_changes_requested: { ...review, says: (person) => `${person} asks for changes` },
  suggestion_received: { ...suggestion, says: (person) => `${person} suggests a change` },
  suggestion_accepted: { ...suggestion, says: (person) => `${person} accepted your suggestion` },
  suggestion_declined: { ...suggestion, says: (person) => `${person} declined your suggestion` },
};

export function InboxList({
  items,
  marksRead,
}: {
  items: InboxItem[];
  marksRead: boolean;
}): ReactNode {
  const change = useChange();
  // Showing an item marks it read, but it looks new for as long as this page stays open.
  const [newSince] = useState(items.findLast(({ unread }) => unread)?.at);
  const until = marksRead && items[0]?.unread ? items[0].at : null;
  const markRead = useEffectEvent((until: string) => void change(markInboxReadAction, { until }));
  useEffect(() => {
    if (until) markRead(until);
  }, [until]);

  return (
    <ul aria-label="Inbox" className="divide-y overflow-hidden card">
      {items.map((item) => {
        const { kind, id, title, person, at } = item;
        const { Icon, href, says } = KINDS[kind];
        return (
          <li key={kind + id + at}>
            <Link
              href={href(id, item)}
              className="flex gap-3 px-4 py-3.5 -outline-offset-2 hover:bg-paper"
            >
              <Icon className="mt-1 text-muted" />
              <span className="min-w-0 flex-1 wrap-anywhere">
                <span className="font-serif text-base font-semibold">{title}</span>{" "}
                {newSince && at >= newSince && <Badge tone="accent">New</Badge>}
                <span className="block text-muted">{says(person, item)}</span>
              </span>
              <span className="text-[13px] text-muted">
                <Time iso={at} />
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
