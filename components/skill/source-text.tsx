import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonStyle, CopyButton } from "@/components/ui";
import { Markdown } from "@/components/ui/markdown";
import { withQuery } from "@/components/ui/query";
import { LIMITS } from "@/lib/core/skill-file";
import type { SkillDetail } from "@/lib/features/library/browsing/view-skill";
import { SkillComments, type SkillDiscussion } from "./skill-comments";

interface SourceTextProps {
  skill: Pick<SkillDetail, "id" | "revision">;
  path: string;
  /** Null for a file that is not text. */
  text: string | null;
  rendered?: boolean;
  discussion?: SkillDiscussion;
}

/** One file of a skill, with its name, and buttons to copy and download it. */
export function SourceText({
  skill,
  path,
  text,
  rendered,
  discussion,
}: SourceTextProps): ReactNode {
  const query = withQuery({}, { path, revision: String(skill.revision) });
  const shown = text !== null && text.length <= 2 * LIMITS.source ? text : null;
  return (
    <div className="card">
      <div className="flex flex-wrap items-center gap-1 border-b py-2 pr-2 pl-4">
        <h2 className="min-w-0 flex-1 font-mono text-xs wrap-anywhere">{path}</h2>
        {shown !== null && <CopyButton text={shown} variant="ghost" size="small" />}
        <a
          href={`/api/browser/skills/${skill.id}/file${query}`}
          download
          className={buttonStyle({ variant: "ghost", size: "small" })}
        >
          <Download /> Download
        </a>
      </div>
      <div className="p-4">
        {shown === null ? (
          <p className="text-muted">
            This file is not text, or is too long to show. Download it to read it.
          </p>
        ) : discussion ? (
          <SkillComments part={`File: ${path}`} discussion={discussion}>
            <Contents text={shown} rendered={rendered} />
          </SkillComments>
        ) : (
          <Contents text={shown} rendered={rendered} />
        )}
      </div>
    </div>
  );
}

function Contents({ text, rendered }: { text: string; rendered?: boolean }): ReactNode {
  if (rendered) return <Markdown small ofSkill text={text} />;
  return (
    <pre className="text-[13px] leading-relaxed wrap-anywhere whitespace-pre-wrap">{text}</pre>
  );
}
