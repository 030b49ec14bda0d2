import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui";
import type { Flag } from "@/lib/core/file-comparison";

const SHOWN_AT_FIRST = 8;

interface FlagListProps {
  title: string;
  /** The side that lacks them, such as “The draft”. */
  other: string;
  flags: Flag[];
  onChoose?: (flag: Flag) => void;
}

export function FlagList({ title, other, flags, onChoose }: FlagListProps): ReactNode {
  const [all, setAll] = useState(false);
  if (flags.length === 0) return null;
  const Item = onChoose ? "button" : "div";
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <h3 className="text-[13px] font-medium text-muted">{title}</h3>
      <ul aria-label={title} className="divide-y card">
        {(all ? flags : flags.slice(0, SHOWN_AT_FIRST)).map((flag) => (
          <li key={`${flag.part} ${flag.from}`}>
            <Item
              onClick={() => onChoose?.(flag)}
              className="block w-full px-3 py-2 text-left wrap-anywhere enabled:hover:bg-sunken"
            >
              <span className="line-clamp-2 font-serif">
                {flag.kind === "figure" && flag.topic && `${flag.topic}: `}
                <span className={flag.kind === "figure" ? "font-semibold" : ""}>{flag.text}</span>
              </span>
              <span className="text-[13px] text-muted">{explain(flag, other)}</span>
            </Item>
          </li>
        ))}
      </ul>
      {!all && flags.length > SHOWN_AT_FIRST && (
        <Button size="small" variant="ghost" onClick={() => setAll(true)}>
          Show all {flags.length}
        </Button>
      )}
    </div>
  );
}

function explain({ kind, moved, instead }: Flag, other: string): string {
  if (kind === "row") return `${other} has nothing like this.`;
  if (instead) return `${other} has ${new Intl.ListFormat("en").format(instead)} here.`;
  return moved
    ? `${other} has this figure only for another topic or position.`
    : `${other} does not have this figure.`;
}
