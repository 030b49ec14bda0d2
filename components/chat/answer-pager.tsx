import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, use } from "react";
import { UnsavedWordings } from "@/components/answers/unsaved-wordings";
import { IconButton } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import { showAnswerAction } from "@/lib/features/chat/messages/actions";
import type { AnswerVersion } from "@/lib/features/chat/messages/attempts";

interface AnswerPagerProps {
  answerId: string;
  versions: AnswerVersion[];
}

/** Steps through the answers that one question has had. */
export function AnswerPager({ answerId, versions }: AnswerPagerProps): ReactNode {
  const change = useChange();
  const index = versions.findIndex(({ id }) => id === answerId);
  const decided = versions.findLastIndex((version) => version.decided && !version.shown);
  const unsaved = use(UnsavedWordings).get();
  const typedIn = versions.findLastIndex(
    ({ id, shown }) => !shown && unsaved.some(({ messageId }) => messageId === id),
  );
  const step = (label: string, icon: ReactNode, to?: AnswerVersion): ReactNode => (
    <IconButton
      label={label}
      disabled={!to}
      onClick={() => to && change(showAnswerAction, { message_id: to.id })}
    >
      {icon}
    </IconButton>
  );
  return (
    <div className="-ml-2 flex flex-wrap items-center text-[13px] text-muted">
      {step("Show the earlier answer", <ChevronLeft />, versions[index - 1])}
      <span className="tabular-nums">
        Answer {index + 1} of {versions.length}
      </span>
      {step("Show the later answer", <ChevronRight />, versions[index + 1])}
      {decided >= 0 && <span className="ml-2">Answer {decided + 1} keeps your decisions.</span>}
      {typedIn >= 0 && (
        <span className="ml-2 font-medium text-ink">
          Answer {typedIn + 1} has your unsaved wording.
        </span>
      )}
    </div>
  );
}
