import { clsx } from "clsx";
import { BookOpen, ChevronLeft, ChevronRight, Pin, SlidersHorizontal, X } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Link } from "@/components/ui";
import type { AttachedSkills, SkillChip } from "./use-attached-skills";

/** The skills in the order that the model gets them. Those that always apply come first. */
export function SkillChips({ skills }: { skills: AttachedSkills }): ReactNode {
  const [dragged, setDragged] = useState<string | null>(null);
  if (skills.chips.length === 0) return null;
  const movable = skills.chips.filter(({ always }) => !always);

  function controls(chip: SkillChip): ReactNode {
    const { id, title } = chip;
    const index = movable.indexOf(chip);
    return (
      <>
        {chip.declared.length > 0 && (
          <ChipButton
            label={`Inputs of ${title}`}
            aria-expanded={skills.openId === id}
            onClick={() => skills.open(skills.openId === id ? null : id)}
          >
            <SlidersHorizontal />
          </ChipButton>
        )}
        {!chip.always && movable.length > 1 && (
          <>
            <ChipButton
              label={`Move ${title} earlier`}
              onClick={() => skills.move(id, movable[index - 1]?.id)}
            >
              <ChevronLeft />
            </ChipButton>
            <ChipButton
              label={`Move ${title} later`}
              onClick={() => skills.move(id, movable[index + 1]?.id)}
            >
              <ChevronRight />
            </ChipButton>
          </>
        )}
        {!chip.always && (
          <ChipButton label={`Remove ${title}`} onClick={() => skills.remove(id)}>
            <X />
          </ChipButton>
        )}
      </>
    );
  }

  return (
    <ol aria-label="Attached skills" className="flex flex-wrap gap-1.5">
      {skills.chips.map((chip) => (
        <li
          key={chip.id}
          draggable={!chip.always}
          onDragStart={() => setDragged(chip.id)}
          onDragEnd={() => setDragged(null)}
          onDragOver={(event) => dragged && event.preventDefault()}
          onDrop={() => dragged && skills.move(dragged, chip.id)}
          className={clsx(
            "flex h-7 max-w-full items-center rounded-lg pr-0.5 pl-2 text-[13px] font-medium",
            chip.always ? "bg-sunken text-muted" : "bg-accent-soft text-accent",
          )}
        >
          {chip.always ? <Pin className="size-3.5" /> : <BookOpen className="size-3.5" />}
          {chip.always ? (
            <Link
              href={`/skills/${chip.id}`}
              target="_blank"
              title="It applies to every message. You can switch that off on its page."
              className="truncate px-1.5 py-1 hover:underline"
            >
              Always: {chip.title}
            </Link>
          ) : (
            <span className="truncate px-1.5">{chip.title}</span>
          )}
          {controls(chip)}
        </li>
      ))}
    </ol>
  );
}

function ChipButton({ label, ...button }: ComponentProps<"button"> & { label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="grid size-6 shrink-0 place-items-center rounded-md *:size-3.5 hover:bg-accent/15 aria-expanded:bg-accent/15"
      {...button}
    />
  );
}
