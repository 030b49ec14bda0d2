import { clsx } from "clsx";
import type { ReactNode } from "react";
import { originOf } from "@/components/library/shelves";
import { Badge } from "@/components/ui/badge";
import { SuggestionList } from "@/components/ui/suggestions";
import type { SlashMenuState } from "./use-slash-menu";

export function SlashMenu(props: { menu: SlashMenuState; opens: "up" | "down" }): ReactNode {
  const place = props.opens === "up" ? "bottom-full mb-2" : "top-full mt-2";
  if (props.menu.nothingMatches) {
    return (
      <p
        role="status"
        className={clsx("absolute inset-x-0 z-20 card p-3 text-muted shadow-xl", place)}
      >
        No skill matches.
      </p>
    );
  }
  return (
    <SuggestionList label="Skills" suggestions={props.menu.suggestions} className={place}>
      {(skill) => (
        <>
          <span className="flex items-center gap-2">
            <span className="truncate font-medium">{skill.title}</span>
            <Badge tone={skill.shadowed ? "neutral" : "alias"}>
              {skill.slash_alias ?? `/${skill.slug}`}
            </Badge>
            <span className="ml-auto truncate text-xs text-muted max-sm:hidden">
              {originOf(skill)}
            </span>
          </span>
          <span className="mt-0.5 block truncate text-[13px] text-muted">
            {skill.shadowed && "Typing its name gives another skill, so pick it here. "}
            {skill.description}
          </span>
        </>
      )}
    </SuggestionList>
  );
}
