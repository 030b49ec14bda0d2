import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlaybookStart } from "@/components/playbook/playbook-start";
import { DraftingForm } from "@/components/playbook-drafting/drafting-form";
import { EarlierDraftings } from "@/components/playbook-drafting/earlier-draftings";
import { Pager } from "@/components/ui";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { listRuleDraftings } from "@/lib/features/workflows/playbooks/drafting/list-rule-draftings";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Draft from signed contracts" };

export default async function FromContractsPage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const earlier = await load(listRuleDraftings, { kind: "contracts", cursor: query.cursor });
  return (
    <PlaybookStart
      way="contracts"
      lead="Choose up to 20 signed contracts of one kind. A model reads each one whole, and Deskbook counts how often each position was agreed. The files’ names and quotations stay with you."
    >
      <DraftingForm kind="contracts" />
      <EarlierDraftings items={earlier.items} />
      <Pager query={query} next={earlier.next_cursor} />
    </PlaybookStart>
  );
}
