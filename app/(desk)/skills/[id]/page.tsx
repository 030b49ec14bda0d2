import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SkillActions } from "@/components/skill/skill-actions";
import { SkillFacts } from "@/components/skill/skill-facts";
import { SkillFiles } from "@/components/skill/skill-files";
import { SkillHistory } from "@/components/skill/skill-history";
import { SkillNotices } from "@/components/skill/skill-notices";
import { SourceText } from "@/components/skill/source-text";
import { LinkTabs } from "@/components/ui/link-tabs";
import { Markdown } from "@/components/ui/markdown";
import { PageFrame } from "@/components/ui/page-frame";
import { Pager } from "@/components/ui/pager";
import { type Query, readQuery, type RouteProps, withQuery } from "@/components/ui/query";
import { getMe } from "@/lib/features/accounts/get-me";
import { listRevisions } from "@/lib/features/skills/list-revisions";
import { readSkillFile } from "@/lib/features/skills/read-skill-file";
import { type SkillDetail, viewSkill } from "@/lib/features/skills/view-skill";
import { load } from "@/lib/operation/page";
import { parseSkill, titleOf } from "@/lib/skill-file";

type Props = RouteProps<{ id: string }>;

const TABS = [
  { tab: undefined, label: "Instructions" },
  { tab: "source", label: "Source" },
  { tab: "files", label: "Files" },
  { tab: "history", label: "History" },
];

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await load(viewSkill, { ref: (await props.params).id })).title };
}

export default async function SkillPage(props: Props): Promise<ReactNode> {
  const query = await readQuery(props);
  const [skill, me] = await Promise.all([
    load(viewSkill, { ref: (await props.params).id, revision: query.revision }),
    load(getMe, {}),
  ]);
  const { fields, body } = parseSkill(skill.source);

  const tabs = TABS.map(({ tab, label }) => ({
    label,
    href: withQuery({}, { tab, revision: query.revision }),
    current: tab === query.tab,
    count: tab === "files" ? skill.files.length : undefined,
  }));

  return (
    <PageFrame
      title={titleOf(fields)}
      lead={fields.description}
      actions={<SkillActions skill={skill} fields={fields} teams={me.administered_teams} />}
    >
      <SkillNotices skill={skill} />
      <div className="grid gap-x-10 gap-y-8 md:grid-cols-[minmax(0,1fr)_14rem]">
        <div className="min-w-0">
          <LinkTabs label="Parts of this skill" tabs={tabs} />
          <TabContent skill={skill} body={body} query={query} />
        </div>
        <SkillFacts skill={skill} fields={fields} />
      </div>
    </PageFrame>
  );
}

async function TabContent(props: {
  skill: SkillDetail;
  body: string;
  query: Query;
}): Promise<ReactNode> {
  const { skill, body, query } = props;
  const { id: ref, revision } = skill;
  switch (query.tab) {
    case "source":
      return <SourceText skill={skill} path="SKILL.md" text={skill.source} />;
    case "files": {
      const open = query.file
        ? await load(readSkillFile, { ref, revision, path: query.file })
        : null;
      return <SkillFiles skill={skill} open={open} query={query} />;
    }
    case "history": {
      const history = await load(listRevisions, { skill_id: ref, cursor: query.cursor });
      return (
        <>
          <SkillHistory revisions={history.items} shown={revision} />
          <Pager query={query} next={history.next_cursor} />
        </>
      );
    }
    default:
      return <Markdown text={body} />;
  }
}
