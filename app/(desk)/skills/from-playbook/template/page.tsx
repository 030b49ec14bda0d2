import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlaybookStart } from "@/components/playbook/playbook-start";
import { DraftingForm } from "@/components/playbook-drafting/drafting-form";
import { EarlierDraftings } from "@/components/playbook-drafting/earlier-draftings";
import { Pager } from "@/components/ui";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { listRuleDraftings } from "@/lib/features/workflows/playbooks/drafting/list-rule-draftings";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Draft from a template" };

export default async function FromTemplatePage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const earlier = await load(listRuleDraftings, { kind: "template", cursor: query.cursor });
  return (
    <PlaybookStart
      way="template"
      lead="Choose the firm’s own template. A model drafts a rule for each clause that is negotiated, and the clause becomes the rule’s standard wording."
    >
      <DraftingForm kind="template" />
      <EarlierDraftings items={earlier.items} />
      <Pager query={query} next={earlier.next_cursor} />
    </PlaybookStart>
  );
}
