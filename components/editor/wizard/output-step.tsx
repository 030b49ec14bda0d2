import { type ReactNode, useState } from "react";
import { Choice, TextField, TierSelect } from "@/components/ui";
import type { SkillColumn } from "@/lib/core/skill-file";
import { BoundSwitch } from "./bound-fields";
import { CardList, type CardProps } from "./card-list";
import { PartMessages, useField } from "./use-field";

const FORMATS = [
  { value: "report", label: "A report", hint: "Prose under headings. Right for most skills." },
  {
    value: "table",
    label: "A table",
    hint: "A row for each document and a column for each question.",
  },
  {
    value: "issues_list",
    label: "A list of issues",
    hint: "Separate findings, each with a severity.",
  },
  {
    value: "redline",
    label: "A redline",
    hint: "Changes to accept or reject, as tracked changes in Word.",
  },
];

const BLANK: SkillColumn = { name: "", query: "" };

export function OutputStep(): ReactNode {
  const [format, setFormat] = useField("outputFormat");
  const [columns, setColumns] = useField("columns");
  // "table of authorities" passes through "table" while it is being typed.
  const [naming, setNaming] = useState(false);
  const isConventional = !naming && FORMATS.some(({ value }) => value === format);

  return (
    <div className="grid gap-6">
      <div data-part="outputFormat">
        <div
          role="radiogroup"
          aria-label="Output format"
          className="grid gap-x-6 gap-y-1 @xl:grid-cols-2"
        >
          {FORMATS.map((option) => (
            <Choice
              key={option.value}
              type="radio"
              name="output-format"
              {...option}
              checked={isConventional && format === option.value}
              onChange={() => setFormat(option.value)}
            />
          ))}
          <Choice
            type="radio"
            name="output-format"
            label="Something else"
            hint="As the instructions describe it."
            checked={!isConventional}
            onChange={() => setFormat("")}
          />
        </div>
        {!isConventional && (
          <TextField
            label="Name of the format"
            optional
            className="mt-3"
            autoComplete="off"
            value={format}
            onFocus={() => setNaming(true)}
            onBlur={() => setNaming(false)}
            onValue={(name) => setFormat(name, "typing")}
          />
        )}
        <PartMessages part="outputFormat" />
      </div>

      {((isConventional && format === "table") || columns.length > 0) && (
        <div data-part="columns">
          <CardList
            noun="column"
            items={columns}
            blank={BLANK}
            onChange={setColumns}
            Card={ColumnCard}
          />
          <PartMessages part="columns" />
        </div>
      )}
      <BoundSwitch
        field="ensembleVerification"
        label="Ask for several models to check each quotation"
        hint="For high-stakes work, in tools that can. Each of those models sees the passage."
      />
    </div>
  );
}

function ColumnCard({ item: column, change }: CardProps<SkillColumn>): ReactNode {
  return (
    <>
      <div className="grid gap-4 @md:grid-cols-2">
        <TextField
          label="Column heading"
          autoComplete="off"
          value={column.name}
          onValue={(name) => change({ name }, "typing")}
        />
        <TierSelect
          label="Confidentiality"
          none="As for the whole skill"
          tier={column.minimumInferenceTier ?? null}
          onChange={(tier) => change({ minimumInferenceTier: tier ?? undefined })}
        />
      </div>
      <TextField
        label="Question to ask of each document"
        autoComplete="off"
        value={column.query}
        onValue={(query) => change({ query }, "typing")}
      />
      <Choice
        label="Double-check"
        checked={column.ensembleVerification ?? false}
        onChange={({ target }) => change({ ensembleVerification: target.checked || undefined })}
      />
    </>
  );
}
