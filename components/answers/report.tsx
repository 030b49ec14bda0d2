import { createContext, memo, type ReactNode, use, useRef } from "react";
import type { ExtraProps } from "react-markdown";
import { Markdown, type MarkdownExtras } from "@/components/ui/markdown";
import type { Citation } from "@/lib/core/citations/citation";
import { withCitationMarks, withMarks } from "@/lib/core/output-formats/marks";
import { sectionTitles } from "@/lib/core/output-formats/sections";
import type { Severity } from "@/lib/core/output-formats/severity";
import { CitationMark } from "./citation-mark";
import { SeverityBadge } from "./severity-badge";

const OUTLINED_FROM = 3;
const Citations = createContext<Citation[]>([]);
const EXTRAS: MarkdownExtras = { plugin: withMarks, components: { data: Mark } };

function Mark({ node }: ExtraProps): ReactNode {
  const { severity, citation: index } = node?.properties ?? {};
  const citation = use(Citations)[Number(index)];
  if (severity) return <SeverityBadge severity={severity as Severity} />;
  return citation && <CitationMark citation={citation} />;
}

interface ReportProps {
  text: string;
  citations: Citation[];
  small?: boolean;
  /** Not while it is being written, when an outline would push the text about. */
  outlined?: boolean;
}

/** A markdown answer, with its severities as badges and each quotation's check beside it. */
export const Report = memo(function Report({
  text,
  citations,
  small,
  outlined,
}: ReportProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const titles = outlined
    ? sectionTitles(text)
        .filter(({ isHeading }) => isHeading)
        .map(({ title }) => title)
    : [];

  function show(title: string, index: number): void {
    const headings = [...(body.current?.querySelectorAll<HTMLElement>("h2, h3, h4, h5, h6") ?? [])];
    const heading =
      headings.length === titles.length
        ? headings[index]
        : headings.find(({ textContent }) => textContent.includes(title));
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "center" });
  }

  return (
    <div ref={body}>
      {titles.length >= OUTLINED_FROM && (
        <nav
          aria-label="Outline of this answer"
          className="mb-4 flex flex-wrap gap-x-3.5 border-b pb-2 text-[13px]"
        >
          {titles.map((title, index) => (
            <button
              key={index}
              type="button"
              onClick={() => show(title, index)}
              className="max-w-56 truncate py-1 text-muted hover:text-ink hover:underline"
            >
              {title}
            </button>
          ))}
        </nav>
      )}
      <Citations value={citations}>
        <Markdown
          keepLines
          small={small}
          extras={EXTRAS}
          text={withCitationMarks(text, citations)}
        />
      </Citations>
    </div>
  );
});
