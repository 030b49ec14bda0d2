import { filledIn, headingOrParagraph, isTitleLike, keptRows } from "../kept";
import type { Candidate, Found, Row, Value } from "../types";
import {
  fieldOfPlainLabel,
  guessField,
  isPosition,
  isRankHeading,
  isReference,
  topicRank,
} from "../vocabulary";
import { columnNames, isSameRow } from "./headers";
import { labelName, UNLABELLED } from "./labels";

// Cards and ladders: one column says what each row is, and the next has its text.

const TEXT_HEADING = /^(?:text|description|details?|content|value|summary)$/i;

/** The column that is mostly labels, or -1. */
export function labelColumnOf(rows: Row[]): number {
  const full = rows.filter((row) => filledIn(row).length > 1);
  return (rows[0] ?? []).findIndex((_, at) => {
    const texts = filledIn(full.flatMap((row) => row[at] ?? []));
    const fields = texts.flatMap((text) => fieldOfPlainLabel(text) ?? []);
    const isVaried = new Set(fields).size > 1 || (at === 0 && fields.length === texts.length);
    const hasTexts = full.some(
      (row) =>
        isPosition(fieldOfPlainLabel(row[at]?.text ?? "")) &&
        filledIn(row.slice(at + 1)).length > 0,
    );
    return isVaried && hasTexts && fields.length * 2 >= texts.length;
  });
}

/** A ladder whose positions are only numbered gets labels, such as "Rank 2". */
export function withRanksNamed(rows: Row[]): Row[] {
  const header =
    rows.find((row) => row.some(({ text }) => isRankHeading(text)) && filledIn(row).length > 2) ??
    [];
  const topicAt = header.findIndex(({ text }) => topicRank(text) >= 0);
  const rankAt = header.findIndex(({ text }, at) => {
    const climbs = (row: Row, index: number): boolean => {
      const before = rows[index - 1];
      const isSameTopic = ["", before?.[topicAt]?.text].includes(row[topicAt]?.text);
      return row[at]?.text === "2" && before?.[at]?.text === "1" && isSameTopic;
    };
    return topicAt >= 0 && at > topicAt && isRankHeading(text) && rows.some(climbs);
  });
  if (rankAt < 0) return rows;
  return rows.map((row) =>
    row.map((cell, at) =>
      at === rankAt && /^\d$/.test(cell.text) ? { text: `Rank ${cell.text}` } : cell,
    ),
  );
}

/** `title` is the heading above the table, which is the first topic unless the table has another. */
export function readLabelledRows(rows: Row[], labelAt: number, title?: string): Found[] {
  const headerAt = rows.findIndex((row) => isHeader(row, labelAt));
  const header = rows[headerAt];
  const reader = new LabelledRows(
    columnNames(header ?? (rows[0] ?? []).map(() => ({ text: "" }))),
    labelAt,
    title,
  );
  const first = rows.findIndex((row) => isPosition(fieldOfPlainLabel(row[labelAt]?.text ?? "")));
  const start = header && labelAt > 0 && headerAt <= first ? headerAt : 0;
  reader.keep(keptRows(rows.slice(0, start)), start > 0);
  for (const row of rows.slice(start)) if (!header || !isSameRow(row, header)) reader.read(row);
  return reader.finish();
}

function isHeader(row: Row, labelAt: number): boolean {
  const [label = "", ...rest] = row.slice(labelAt).map(({ text }) => text);
  const isHeading = (text: string): boolean =>
    TEXT_HEADING.test(text) || fieldOfPlainLabel(text) !== undefined;
  if (isRankHeading(label)) return rest.some(isHeading);
  const hasTopicHeading = row.slice(0, labelAt).some(({ text }) => topicRank(text) >= 0);
  return hasTopicHeading && label !== "" && !fieldOfPlainLabel(label) && rest.some(isHeading);
}

class LabelledRows {
  private readonly found: Found[] = [];
  private open?: Candidate;
  private lastLabel = "";
  private lastTopic = "";

  constructor(
    private readonly names: string[],
    private readonly labelAt: number,
    private title: string | undefined,
  ) {}

  keep(kept: Found[], endsTitle: boolean): void {
    if (endsTitle) this.setTitle(undefined);
    this.found.push(...kept);
  }

  finish(): Found[] {
    this.setTitle(undefined);
    return this.found;
  }

  read(row: Row): void {
    const texts = filledIn(row);
    const { text: label = "", mergedWith } = row[this.labelAt] ?? {};
    const textAt = row.findIndex(
      ({ text }, at) => at > this.labelAt && (text !== "" || !this.isUnnamed(at)),
    );
    const text = row[textAt]?.text ?? "";
    const field = fieldOfPlainLabel(label);
    if (texts.length === 0 || (texts.length === 1 && field && field !== "topic")) return;

    const isNumberedTitle = this.labelAt === 0 && !field && isReference(label) && isTitleLike(text);
    if ((texts.length === 1 && (text === "" || !this.open)) || isNumberedTitle)
      return this.readLine(texts.join(" "));

    const left = this.valuesIn(row, (at) => at < this.labelAt);
    const name = label === "" ? this.labelAbove(mergedWith === "above") : labelName(label);
    const candidate = this.candidateFor(left, label === "" ? undefined : name);
    const rung = candidate.values.some((value) => isPosition(guessField(value.name)))
      ? name
      : undefined;
    const isNew = (value: Value): boolean =>
      !candidate.values.some((old) => old.name === value.name && old.text === value.text);
    const beside = this.valuesIn(row, (at) => at > this.labelAt && at !== textAt).map((value) => ({
      ...value,
      rung,
    }));
    candidate.values.push(...left.filter(isNew), { name, text }, ...beside.filter(isNew));
    this.lastLabel = name;
  }

  private readLine(text: string): void {
    if (isTitleLike(text)) this.setTitle(text);
    else if (this.title !== undefined || this.open)
      this.candidateFor([], undefined).values.push({ name: UNLABELLED, text });
    else this.found.push(headingOrParagraph(text));
  }

  /** A title that no rule has taken is a section's. */
  private setTitle(title: string | undefined): void {
    if (this.title !== undefined) this.found.push(headingOrParagraph(this.title));
    this.title = title;
    this.open = undefined;
  }

  /** Text with no label is never taken to be for the other side. */
  private labelAbove(isMerged: boolean): string {
    const isSafe = isMerged || guessField(this.lastLabel) !== "external_note";
    return isSafe && this.lastLabel !== "" ? this.lastLabel : UNLABELLED;
  }

  private candidateFor(left: Value[], label: string | undefined): Candidate {
    const topic = left.findLast(({ text }) => !isReference(text))?.text;
    const values = this.open?.values ?? [];
    const field = guessField(label ?? "");
    const opensRule =
      field === "topic" ||
      field === "preferred" ||
      (field === undefined && label === values[0]?.name);
    const repeats = opensRule && values.some(({ name }) => name === label);
    const isNewTopic = topic !== undefined && topic !== this.lastTopic;
    if (this.open && !repeats && !isNewTopic) return this.open;

    // A second ladder under one topic is a second rule on it.
    const continued = field === "preferred" && !isNewTopic ? this.open : undefined;
    const shared = continued?.values.filter(
      ({ name, text }) => text === this.lastTopic || guessField(name) === "topic",
    );
    if (this.labelAt > 0 && topic !== undefined) this.setTitle(undefined);
    this.open = {
      type: "candidate",
      family: "labels",
      title: this.title ?? continued?.title,
      values: shared ?? [],
    };
    this.found.push(this.open);
    this.title = undefined;
    this.lastTopic = topic ?? this.lastTopic;
    return this.open;
  }

  private isUnnamed(at: number): boolean {
    return /^Column \d+$/.test(this.names[at] ?? "");
  }

  private valuesIn(row: Row, isWanted: (at: number) => boolean): Value[] {
    return row.flatMap(({ text }, at) =>
      text !== "" && isWanted(at) ? { name: this.names[at] ?? "", text } : [],
    );
  }
}
