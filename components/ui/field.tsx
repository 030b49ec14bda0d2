"use client";

import { clsx } from "clsx";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";
import type { Problem } from "@/lib/core/problem";
import { fieldError } from "./call-action";

export interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": true | undefined;
}

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  /** Shown under the control like an error, but without marking it invalid. */
  notes?: ReactNode;
  optional?: boolean;
  className?: string;
}

/** A label, a hint and an error, wired to whichever control `children` renders. */
export function Field({
  label,
  hint,
  error,
  notes,
  optional,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {optional && <span className="ml-2 text-xs text-muted">Optional</span>}
      <p id={`${id}-hint`} className="mt-0.5 text-[13px] text-muted empty:hidden">
        {hint}
      </p>
      <div className="mt-1.5">
        {children({
          id,
          "aria-describedby": `${id}-hint ${id}-messages`,
          "aria-invalid": error ? true : undefined,
        })}
      </div>
      <div id={`${id}-messages`} aria-live="polite" className="text-[13px] *:mt-1.5">
        {error && <div className="text-danger">{error}</div>}
        {notes}
      </div>
    </div>
  );
}

/** Why the server refused the form that a field stands in. */
export const FormProblem = createContext<Problem | null>(null);

interface ValueFieldProps extends FieldProps {
  name?: string;
  onValue?: (value: string) => void;
}

function useFieldProps<Props extends ValueFieldProps>(
  props: Props,
): [FieldProps, Omit<Props, keyof FieldProps | "onValue">] {
  const { label, hint, error, notes, optional, className, onValue, ...control } = props;
  const problem = use(FormProblem);
  const refusal = props.name && fieldError(problem, props.name);
  const onChange = ({ target }: { target: { value: string } }): void => onValue?.(target.value);
  return [
    { label, hint, error: error ?? refusal, notes, optional, className },
    { onChange, ...control },
  ];
}

export function TextField(props: ValueFieldProps & ComponentProps<"input">): ReactNode {
  const [field, input] = useFieldProps(props);
  return (
    <Field {...field}>{(control) => <input className="control" {...control} {...input} />}</Field>
  );
}

export function TextAreaField(props: ValueFieldProps & ComponentProps<"textarea">): ReactNode {
  const [field, textarea] = useFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          className="block field-sizing-content max-h-52 min-h-16 control leading-relaxed"
          {...control}
          {...textarea}
        />
      )}
    </Field>
  );
}

export function SelectField(props: ValueFieldProps & ComponentProps<"select">): ReactNode {
  const [field, select] = useFieldProps(props);
  return (
    <Field {...field}>
      {(control) => <select className="h-9.5 control" {...control} {...select} />}
    </Field>
  );
}

/** A checkbox or radio button with its label, and a line of explanation under it. */
export function Choice({
  label,
  hint,
  ...input
}: { label: string; hint?: ReactNode } & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="flex gap-2.5 py-1">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="mt-0.5 size-4 shrink-0 accent-accent"
        {...input}
      />
      <div>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-[13px] text-muted">
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

export type Option = readonly [value: string | number, label: string];

export function Options({ of: options }: { of: readonly Option[] }): ReactNode {
  return options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
