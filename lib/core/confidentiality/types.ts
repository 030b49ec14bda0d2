export const FINDING_KINDS = [
  "party",
  "person",
  "email",
  "phone",
  "address",
  "amount",
  "percentage",
  "date",
  "matter_number",
  "passage",
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** Where a client's details may have come from. */
export interface Sources {
  messages: string[];
  documents: string[];
}

/** One thing from the client's matter, in every form in which it appears. */
export interface Finding {
  kind: FindingKind;
  /** The fullest of its forms. */
  text: string;
  /**
   * In reading order, in UTF-16 offsets. They overlap no others, in any finding, so a passage with
   * a name in it has one on each side of the name.
   */
  occurrences: { part: number; from: number; to: number }[];
  /** A name for an input that could take its place, distinct among the findings. */
  inputName: string;
  /** Neutral words that could take its place. */
  standIn: string;
}

/** One piece of a skill that can be checked and changed by itself. */
export interface SkillText {
  label: string;
  text: string;
  /** Whether a `{{placeholder}}` there is filled in when the skill runs. */
  takesInputs?: boolean;
  /** For a name that cannot hold just any words. */
  spelling?: "slug" | "identifier";
}

export interface Span {
  from: number;
  to: number;
}

/** One place in the parts where something from the sources appears. */
export interface Hit extends Span {
  kind: FindingKind;
  part: number;
  /** The same for every hit of this kind on the same thing. */
  identity: string;
}
