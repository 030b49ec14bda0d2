import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "@/components/ui";
import { capitalized } from "@/components/ui/format";
import type { Setter } from "./use-field";

export interface CardProps<Item> {
  item: Item;
  change: Setter<Partial<Item>>;
}

interface CardListProps<Item> {
  /** Such as "input". */
  noun: string;
  items: Item[];
  blank: Item;
  onChange: Setter<Item[]>;
  /** Items stay sorted by this, and move only among their equals. */
  rank?: (item: Item) => number;
  Card: (props: CardProps<Item>) => ReactNode;
}

const CONTROLS = "input, select, textarea, button";

/** Cards to add, edit, reorder and remove. The focus stays with a card when it moves. */
export function CardList<Item>({
  noun,
  items,
  blank,
  onChange,
  rank = () => 0,
  Card,
}: CardListProps<Item>): ReactNode {
  const listId = useId();
  const controlsOf = (index: number): HTMLElement[] => {
    const card = document.getElementById(listId)?.children[index];
    return card?.matches("button")
      ? [card as HTMLElement]
      : [...(card?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  };

  /** Stores the new list, and follows the item that was at `from` to wherever it now is. */
  function rearrange(next: Item[], item: Item, from: number, how?: "typing" | "step"): void {
    const sorted = next.toSorted((a, b) => rank(a) - rank(b));
    const to = sorted.indexOf(item);
    if (to === from) return onChange(sorted, how);

    const focused = controlsOf(from).indexOf(document.activeElement as HTMLElement);
    flushSync(() => onChange(sorted, how));
    controlsOf(to)[Math.max(0, focused)]?.focus();
  }

  function remove(index: number): void {
    flushSync(() => onChange(items.toSpliced(index, 1)));
    controlsOf(index)[0]?.focus();
  }

  return (
    <div id={listId} className="grid content-start gap-3">
      {items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        const change: Setter<Partial<Item>> = (changes, how) => {
          const changed = { ...item, ...changes };
          rearrange(items.with(index, changed), changed, index, how);
        };
        const mover = (label: string, to: number, icon: ReactNode): ReactNode => {
          const neighbour = items[to];
          const move = (): void =>
            rearrange(items.toSpliced(index, 1).toSpliced(to, 0, item), item, index);
          return (
            <IconButton
              label={label}
              disabled={!neighbour || rank(neighbour) !== rank(item)}
              onClick={move}
            >
              {icon}
            </IconButton>
          );
        };
        return (
          <div
            key={index}
            role="group"
            aria-label={capitalized(name)}
            className="@container relative grid min-w-0 gap-4 card p-4"
          >
            <Card item={item} change={change} />
            <div className="absolute right-2.5 bottom-3.5 flex">
              {mover(`Move ${name} up`, index - 1, <ArrowUp />)}
              {mover(`Move ${name} down`, index + 1, <ArrowDown />)}
              <IconButton label={`Remove ${name}`} onClick={() => remove(index)}>
                <Trash2 />
              </IconButton>
            </div>
          </div>
        );
      })}
      <Button
        className="justify-self-start"
        onClick={() => rearrange([...items, blank], blank, -1)}
      >
        <Plus /> Add {noun}
      </Button>
    </div>
  );
}
