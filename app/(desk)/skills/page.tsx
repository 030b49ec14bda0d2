import { Plus, Upload } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DraftList } from "@/components/library/draft-list";
import { LibraryFilters } from "@/components/library/library-filters";
import { SHELVES } from "@/components/library/shelves";
import { SkillList } from "@/components/library/skill-list";
import { ButtonLink, EmptyState, LinkTabs, PageFrame, Pager } from "@/components/ui";
import { readQuery, type RouteProps, withQuery } from "@/components/ui/query";
import { listFacets } from "@/lib/features/library/browsing/list-facets";
import { searchSkills } from "@/lib/features/library/browsing/search-skills";
import { listDrafts } from "@/lib/features/library/drafts/list-drafts";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Library" };

export default async function LibraryPage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const shelf = SHELVES.find(({ scope }) => scope === query.scope) ?? SHELVES[0];
  const [skills, drafts, facets] = await Promise.all([
    shelf.scope === "drafts" ? null : load(searchSkills, { ...query, scope: shelf.scope }),
    load(listDrafts, shelf.scope === "drafts" ? query : { limit: 1 }),
    load(listFacets, {}),
  ]);
  const page = skills ?? drafts;
  const filtered = Boolean(query.q ?? query.tag ?? query.category ?? query.jurisdiction);

  const tabs = SHELVES.filter(({ scope }) => scope !== "community" || facets.has_community).map(
    ({ scope, label }) => ({
      label,
      href: withQuery(query, { scope: scope === "all" ? undefined : scope }),
      current: scope === shelf.scope,
      count: scope === "drafts" ? drafts.total : undefined,
    }),
  );

  const empty = filtered ? (
    <EmptyState
      title="Nothing matches"
      action={
        <ButtonLink href={withQuery({}, { scope: query.scope })}>
          Clear search and filters
        </ButtonLink>
      }
    >
      Try fewer words, or look under All.
    </EmptyState>
  ) : (
    <EmptyState title={shelf.empty}>{shelf.lesson}</EmptyState>
  );

  return (
    <PageFrame
      title="Library"
      lead="A skill is a way of working, written down once so that an AI model can follow it every time."
      actions={
        <>
          <ButtonLink href="/skills/import">
            <Upload /> Import
          </ButtonLink>
          <ButtonLink href="/skills/new" variant="primary">
            <Plus /> New skill
          </ButtonLink>
        </>
      }
    >
      <LinkTabs label="Shelves" tabs={tabs} />
      <LibraryFilters facets={skills && facets} />
      {skills && <SkillList skills={skills.items} empty={empty} />}
      {!skills && (drafts.items.length > 0 ? <DraftList drafts={drafts.items} /> : empty)}
      <Pager query={query} next={page.next_cursor} />
    </PageFrame>
  );
}
