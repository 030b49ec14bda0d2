import { ArrowLeft, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState, Link } from "@/components/ui";
import { fileSize } from "@/components/ui/format";
import { type Query, withQuery } from "@/components/ui/query";
import { isMarkdownPath } from "@/lib/core/markdown/markdown-path";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import type { EncodedContent } from "@/lib/features/library/skills/files";
import { FILE_GROUPS, filesIn } from "./file-groups";
import type { SkillDiscussion } from "./skill-comments";
import { SourceText } from "./source-text";

interface SkillFilesProps {
  skill: SkillDetail;
  open: (EncodedContent & { path: string }) | null;
  /** The comments on the skill, if a file is open. */
  discussion?: SkillDiscussion;
  query: Query;
}

export function SkillFiles({ skill, open, discussion, query }: SkillFilesProps): ReactNode {
  if (open) {
    return (
      <>
        <Link
          href={withQuery(query, { file: undefined })}
          className="mb-3 inline-flex items-center gap-1 py-1 link"
        >
          <ArrowLeft /> All files
        </Link>
        <SourceText
          skill={skill}
          path={open.path}
          text={open.encoding === "utf-8" ? open.content : null}
          rendered={isMarkdownPath(open.path)}
          discussion={discussion}
        />
      </>
    );
  }
  if (skill.files.length === 0) {
    return (
      <EmptyState title="No files">
        A skill can carry checklists, rubrics and worked examples beside its instructions. This one
        has none.
      </EmptyState>
    );
  }

  return FILE_GROUPS.map((group) => {
    const files = filesIn(group, skill.files);
    if (files.length === 0) return null;
    return (
      <section key={group.role} className="mb-6">
        <h2 className="mb-2 eyebrow">{group.label}</h2>
        <ul className="divide-y overflow-hidden card">
          {files.map(({ path, size }) => (
            <li key={path}>
              <Link
                href={withQuery(query, { file: path })}
                className="flex items-center gap-2.5 px-4 py-2.5 -outline-offset-2 hover:bg-paper"
              >
                <FileText className="text-muted" />
                <span className="min-w-0 flex-1 wrap-anywhere">{path}</span>
                <span className="text-[13px] whitespace-nowrap text-muted">{fileSize(size)}</span>
              </Link>
            </li>
          ))}
        </ul>
      </section>
    );
  });
}
