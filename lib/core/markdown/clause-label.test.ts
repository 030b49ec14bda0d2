import { expect, it } from "vitest";
import { clauseLabelOf } from "./clause-label";

it.each(["1.2", "1.2.3.", "8.2(b)", "(a)", "(bb)", "(iv)", "(XII)", "(3)", "a.", "B)", "viii."])(
  "%s is a clause's number",
  (label) => {
    expect(clauseLabelOf(`${label} Rent`)).toBe(label);
    expect(clauseLabelOf(label)).toBe(label);
  },
);

it.each(["30 days", "1.5x fees", "(or) else", "(a)symmetric", "e.g. rent", "No. 4", "() x", ". x"])(
  "%s has none",
  (text) => expect(clauseLabelOf(text)).toBeUndefined(),
);
