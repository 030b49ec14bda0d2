import type { SkillInput } from "@/lib/core/skill-file";
import type { Json } from "@/lib/core/skill-file/yaml/tree";
import { documentTag } from "./documents";

export type InputValues = Record<string, Json>;

export interface InputProblem {
  input: string;
  kind: "missing" | "invalid";
  message: string;
}

/** What can stand for an input that asks for a document. */
export interface Material {
  /** Newest message first. An input names one by its id. */
  documents: { id: string; name: string; sha256: string; current: boolean }[];
  /** Where the person last pasted a text into a message. */
  pasted: "now" | "earlier" | null;
}

/** A shorter message is a request, not the text that the request is about. */
const PASTED_LENGTH = 200;

export const FILE_ID = /^[0-9a-f-]{36}$/;

/** Given the person's messages, newest first. */
export function pastedIn(messages: string[]): Material["pasted"] {
  const age = messages.findIndex((message) => message.trim().length >= PASTED_LENGTH);
  if (age < 0) return null;
  return age === 0 ? "now" : "earlier";
}

/**
 * Applies defaults and checks every value. The form in the browser and the server both call this.
 * A value for an input that the skill does not declare is passed on as it is.
 */
export function resolveInputs(
  declared: SkillInput[],
  given: InputValues,
  material: Material,
): { values: InputValues; problems: InputProblem[] } {
  const values = new Map<string, Json>();
  const problems: InputProblem[] = [];
  const supplied = new Map(Object.entries(given).filter(([, value]) => !isBlank(value)));
  const implied = impliedDocuments(declared, supplied, material);

  for (const input of declared) {
    const { name } = input;
    const [value, pointer] = [supplied.get(name), implied.get(name)];
    if (value !== undefined) {
      const message = problemWith(input, value);
      if (message) problems.push({ input: name, kind: "invalid", message });
      else values.set(name, typed(input, value, material));
    } else if (pointer) {
      values.set(name, pointer);
    } else if (input.default !== undefined) {
      values.set(name, typed(input, input.default, material));
    } else if (input.required) {
      const message = input.type === "document" ? "Attach or paste this." : "This is required.";
      problems.push({ input: name, kind: "missing", message });
    }
  }
  for (const [name, value] of supplied) {
    if (!declared.some((input) => input.name === name)) values.set(name, value);
  }
  return { values: Object.fromEntries(values), problems };
}

/**
 * By input, the id of the attached document that it was given. Null where it was given a text or a
 * file that is not attached. A model names a document by its name, since it is not told the id.
 */
export function namedDocuments(
  declared: SkillInput[],
  given: InputValues,
  { documents }: Material,
): Map<string, string | null> {
  const named = new Map<string, string | null>();
  for (const { name } of declared.filter(takesDocument)) {
    const value = given[name];
    if (typeof value !== "string") continue;
    const document = documents.find((one) => one.id === value || one.name === value);
    if (document) named.set(name, document.id);
    else if (value.length >= PASTED_LENGTH || FILE_ID.test(value)) named.set(name, null);
  }
  return named;
}

/** A bare `document`, with no type, is the convention for the text under review. */
export function takesDocument({ name, type, choices }: SkillInput): boolean {
  return type === "document" || (name === "document" && type === "text" && choices.length === 0);
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && !value.trim());
}

function problemWith({ type, choices }: SkillInput, value: unknown): string | null {
  const spelt = typeof value === "object" ? "" : String(value);
  if (choices.length > 0) {
    return choices.includes(spelt) ? null : `Choose one of: ${choices.join(", ")}.`;
  }
  if (type === "boolean" && !/^(?:true|false)$/i.test(spelt)) return "Give true or false.";
  if (type === "integer" && !/^\s*-?\d+\s*$/.test(spelt)) return "Give a whole number, in digits.";
  return null;
}

/** A number becomes one only if it would be written the same again, so that no amount changes. */
function typed(input: SkillInput, value: Json, { documents }: Material): Json {
  if (typeof value !== "string") return value;
  if (input.type === "boolean" && /^(?:true|false)$/i.test(value)) return /^t/i.test(value);
  if (input.type === "integer" && String(parseInt(value)) === value) return Number(value);
  const named = takesDocument(input) && documents.find(({ id }) => id === value);
  return named ? pointTo([named], documents) : value;
}

/** Required documents that were not named take the attached ones: all of them, or one each. */
function impliedDocuments(
  declared: SkillInput[],
  supplied: Map<string, Json>,
  { documents, pasted }: Material,
): Map<string, string> {
  const wanting = declared.filter(
    (input) => input.required && takesDocument(input) && !supplied.has(input.name),
  );
  const unnamed = documents.filter(({ id }) => ![...supplied.values()].includes(id));
  const current = unnamed.filter((document) => document.current);
  const pool = current.length >= wanting.length ? current : unnamed;

  const sources = wanting.length === 1 && pool.length > 0 ? [pool] : pool.map((one) => [one]);
  // A long follow-up may be a new text to work on, or only a long question about the old one.
  const doubt =
    pasted === "now" && current.length === 0
      ? ", unless the user’s latest message holds a new text"
      : "";
  const pointers = sources.map((source) => pointTo(source, documents) + doubt);
  if (pasted) pointers.push("[the text in the user’s messages]");
  return new Map(
    wanting.flatMap(({ name }, index) => (pointers[index] ? [[name, pointers[index]]] : [])),
  );
}

/** The text itself travels once, in the user's message. Namesakes are told apart by their markers. */
function pointTo(documents: Material["documents"], all: Material["documents"]): string {
  const pointers = documents.map(({ name, sha256 }) => {
    const hasNamesake = all.some((other) => other.name === name && other.sha256 !== sha256);
    return `[attached document: ${name}${hasNamesake ? `, marked ${documentTag(sha256)}` : ""}]`;
  });
  return pointers.join(" ");
}
