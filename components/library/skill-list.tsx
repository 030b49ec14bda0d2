"use client";

import { Download, GitFork } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ExportDialog } from "@/components/exchange/export-dialog";
import { Badge, Button, DialogButton, Link, Time } from "@/components/ui";
import { useHydrated } from "@/components/ui/use-hydrated";
import { tidyTags } from "@/lib/core/skill-file";
import type { SkillSummary } from "@/lib/features/library/skills/skill-summary";
import { originOf } from "./shelves";

const TAGS_SHOWN = 5;

interface SkillListProps {
  skills: SkillSummary[];
  /** Shown in place of an empty list. */
  empty: ReactNode;
}

/** A selection lasts through paging and searching, so that it can be gathered from several lists. */
export function SkillList({ skills, empty }: SkillListProps): ReactNode {
  const [selected, setSelected] = useState<string[]>([]);
  const hydrated = useHydrated();
  const toggle = (id: string): void =>
    setSelected(
      selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id],
    );
  const hasNamesake = ({ id, title }: SkillSummary): boolean =>
    skills.some((other) => other.id !== id && other.title.toLowerCase() === title.toLowerCase());

  return (
    <>
      {skills.length === 0 && empty}
      <ul aria-label="Skills" className="divide-y overflow-hidden card empty:hidden">
        {skills.map((skill) => (
          <li key={skill.id} className="flex hover:bg-paper has-checked:bg-accent-soft/40">
            <label className="cursor-pointer pt-5 pr-3.5 pl-4 sm:pl-5">
              <input
                type="checkbox"
                aria-label={`Select ${skill.title}${hasNamesake(skill) ? ` (${skill.name})` : ""}`}
                disabled={!hydrated}
                checked={selected.includes(skill.id)}
                onChange={() => toggle(skill.id)}
                className="size-4 accent-accent"
              />
            </label>
            <Summary skill={skill} hasNamesake={hasNamesake(skill)} />
          </li>
        ))}
      </ul>
      {selected.length > 0 && (
        <div
          role="group"
          aria-label="Selection"
          className="sticky bottom-4 mx-auto mt-4 flex w-fit flex-wrap items-center justify-center gap-1 card p-1.5 pl-4 shadow-xl"
        >
          <p role="status" className="mr-2 font-medium">
            {selected.length} selected
          </p>
          <Button
            variant="ghost"
            onClick={() => setSelected([...new Set([...selected, ...skills.map(({ id }) => id)])])}
          >
            Select this page
          </Button>
          <Button variant="ghost" onClick={() => setSelected([])}>
            Clear
          </Button>
          <DialogButton variant="primary" dialog={<ExportDialog skillIds={selected} />}>
            <Download /> Export
          </DialogButton>
        </div>
      )}
    </>
  );
}

function Summary({ skill, hasNamesake }: { skill: SkillSummary; hasNamesake: boolean }): ReactNode {
  return (
    <div className="relative min-w-0 flex-1 py-4 pr-4 sm:pr-5">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Link
          href={`/skills/${skill.id}`}
          className="font-serif text-lg leading-snug font-semibold wrap-anywhere after:absolute after:inset-0"
        >
          {skill.title}
        </Link>
        {skill.slash_alias && <Badge tone="alias">{skill.slash_alias}</Badge>}
        {skill.attested === "current" && <Badge tone="accent">Attested</Badge>}
        {skill.attested === "overdue" && <Badge tone="warning">Review overdue</Badge>}
        <span className="truncate text-[13px] text-muted sm:ml-auto">{originOf(skill)}</span>
      </div>
      {hasNamesake && (
        <p className="mt-0.5 text-[13px] wrap-anywhere text-muted">
          Short name <span className="font-mono text-ink">{skill.name}</span> · changed{" "}
          <Time iso={skill.updated_at} to="minute" />
        </p>
      )}
      <p className="mt-1 line-clamp-2 max-w-3xl leading-relaxed wrap-anywhere text-muted">
        {skill.description}
      </p>
      <div className="mt-2.5 flex flex-wrap items-center gap-1.5 empty:hidden">
        {tidyTags(skill.tags)
          .slice(0, TAGS_SHOWN)
          .map((tag) => (
            <Badge key={tag}>{tag}</Badge>
          ))}
        {skill.forked_from && (
          <span className="flex items-center gap-1 px-1 text-xs text-muted">
            <GitFork className="size-3.5" /> Forked from {skill.forked_from}
          </span>
        )}
      </div>
    </div>
  );
}
