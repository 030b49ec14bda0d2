import type { ReactNode } from "react";
import { Button, TextField } from "@/components/ui";
import { withoutFieldName } from "@/components/ui/call-action";
import { tidyTyping } from "@/components/ui/tidy-typing";
import { aliasProblem } from "@/lib/core/prompt/slash";
import { slugify } from "@/lib/core/skill-file";

interface AliasFieldProps {
  value: string;
  onChange: (alias: string) => void;
  /** A collision, which only the server can know of. */
  serverError?: string | null;
  testId?: string;
}

export function AliasField({ value, onChange, serverError, testId }: AliasFieldProps): ReactNode {
  // A lone slash is an alias that is still being typed.
  const formatProblem = value === "/" ? null : aliasProblem(value);
  const message = formatProblem ?? (serverError && withoutFieldName(serverError));
  const mended = `/${slugify(value).slice(0, 32)}`;
  return (
    <TextField
      data-testid={testId}
      label="Slash alias"
      optional
      hint="A shortcut to type in chat, such as /nda."
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      maxLength={100}
      value={value}
      onChange={({ target }) => onChange(tidyTyping(target, withOneSlash))}
      error={
        message && (
          <span data-testid={testId && `${testId}-error`}>
            {message}{" "}
            {formatProblem && !aliasProblem(mended) && (
              <Button size="small" onClick={() => onChange(mended)}>
                Use {mended}
              </Button>
            )}
          </span>
        )
      }
    />
  );
}

function withOneSlash(text: string): string {
  return text.trim() && `/${text.replaceAll("/", "")}`;
}
