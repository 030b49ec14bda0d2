import { ChevronDown, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { inputLabel } from "@/components/ui/format";
import type { SkillInput } from "@/lib/core/skill-file";

/** A picture of the form, not a form: it adds no stops to the author's way through the wizard. */
export function InputFormPreview({ inputs }: { inputs: SkillInput[] }): ReactNode {
  return (
    <figure className="sticky top-4 grid min-w-0 gap-4 rounded-xl bg-sunken p-4 text-[13px] wrap-anywhere">
      <figcaption className="eyebrow">Preview of the form</figcaption>
      {inputs.map((input, index) => (
        <div key={index} className="min-w-0">
          <p className="font-medium">
            {inputLabel(input.name) || "Unnamed"}
            {!input.required && (
              <span className="ml-1.5 text-xs font-normal text-muted">Optional</span>
            )}
          </p>
          <p className="mb-1.5 line-clamp-3 text-xs text-muted">{input.description}</p>
          <Control input={input} />
        </div>
      ))}
    </figure>
  );
}

function Control({ input }: { input: SkillInput }): ReactNode {
  const box = "control flex min-h-8 items-center gap-1.5 px-2 py-1";
  if (input.type === "document") {
    return (
      <p className={`${box} justify-center border-dashed py-3 text-muted`}>
        <FileText /> A document
      </p>
    );
  }
  if (input.type === "boolean") {
    const dot = (answer: string): string => (input.default?.toLowerCase() === answer ? "◉" : "○");
    return <p>{`${dot("true")} Yes  ${dot("false")} No`}</p>;
  }
  if (input.choices.length === 0) return <p className={box}>{input.default}</p>;
  return (
    <p className={`${box} justify-between`}>
      {input.default ?? <span className="truncate text-muted">{input.choices.join(", ")}</span>}{" "}
      <ChevronDown />
    </p>
  );
}
