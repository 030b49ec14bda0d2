import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useState } from "react";
import { oneLine, tidyText } from "@/lib/core/skill-file/rules/spelling";

interface TextCellProps extends Omit<ComponentProps<"textarea">, "onChange"> {
  value: string;
  onValue: (text: string) => void;
  isOneLine?: boolean;
}

/** The skill keeps no space at the end of a text, so what is typed stays while it means the same. */
export function TextCell({
  value,
  onValue,
  isOneLine,
  className,
  ...props
}: TextCellProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const tidy = isOneLine ? oneLine : tidyText;
  return (
    <textarea
      rows={isOneLine ? 1 : 3}
      {...props}
      value={tidy(typed) === value ? typed : value}
      onChange={({ target }) => {
        const text = isOneLine ? target.value.replaceAll("\n", " ") : target.value;
        setTyped(text);
        onValue(text);
      }}
      className={clsx("block field-sizing-content control resize-none leading-snug", className)}
    />
  );
}
