import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import { IconButton } from "@/components/ui";

export interface MarginCard {
  id: string;
  /** The passage that it stands beside. */
  range?: Range;
  content: ReactNode;
}

interface MarginProps {
  label: string;
  text: RefObject<HTMLElement | null>;
  cards: MarginCard[];
  chosen: string | undefined;
  onClose: () => void;
}

/**
 * On a wide screen each card stands beside its passage, or as near as the cards above it allow. On a
 * narrow one they follow the text, and the chosen one is held at the foot of the screen.
 */
export function Margin({ label, text, cards, chosen, onClose }: MarginProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const ordered = cards.toSorted(inReadingOrder);

  useLayoutEffect(() => {
    const items = [...(list.current?.children ?? [])] as HTMLElement[];
    function align(): void {
      let bottom = list.current?.getBoundingClientRect().top ?? 0;
      const drops = items.map((item, index) => {
        const drop = Math.max(
          0,
          (ordered[index]?.range?.getBoundingClientRect().top ?? 0) - bottom,
        );
        bottom += drop + item.offsetHeight;
        return drop;
      });
      items.forEach((item, index) => item.style.setProperty("--drop", `${drops[index]}px`));
    }
    align();
    const observer = new ResizeObserver(align);
    for (const element of [text.current, ...items]) if (element) observer.observe(element);
    return () => observer.disconnect();
  });

  return (
    <div role="group" aria-label={label} data-margin className="font-sans text-sm">
      <ol ref={list} className="flex flex-col">
        {ordered.map(({ id, content }) => (
          <li
            key={id}
            data-card={id}
            className={clsx(
              "pb-2 xl:mt-(--drop)",
              id === chosen &&
                "max-xl:fixed max-xl:right-0 max-xl:bottom-0 max-xl:z-30 max-xl:w-full max-xl:max-w-md max-xl:px-2",
            )}
          >
            <div
              className={clsx(
                "relative card p-3",
                id === chosen &&
                  "border-warning shadow-xl max-xl:max-h-[55dvh] max-xl:overflow-y-auto max-xl:*:first:*:first:pr-7",
              )}
            >
              {content}
              {id === chosen && (
                <IconButton
                  label="Put this comment away"
                  className="absolute top-1 right-1 xl:hidden"
                  onClick={onClose}
                >
                  <X />
                </IconButton>
              )}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Those whose passage is gone come last. */
function inReadingOrder({ range: one }: MarginCard, { range: other }: MarginCard): number {
  if (!one || !other) return Number(!one) - Number(!other);
  return one.compareBoundaryPoints(Range.START_TO_START, other);
}
