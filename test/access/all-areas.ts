import { z } from "zod";
import { EXTRAS, SAMPLES } from "./firm";
import { type Area, GROUPS, READ_ONLY_WRITES, TESTED_APART } from "./rules";

const areas: Area[] = [
  {
    rules: GROUPS,
    samples: SAMPLES,
    extras: EXTRAS,
    readOnlyWrites: READ_ONLY_WRITES,
    testedApart: TESTED_APART,
  },
];
// One at a time, since they share the scripted model.
for (const load of Object.values(import.meta.glob<{ area: Area }>("./areas/*.ts"))) {
  areas.push((await load()).area);
}

export const RULES = new Map(
  areas
    .flatMap(({ rules }) => rules)
    .flatMap(([verdicts, names]) => names.split(/\s+/).map((name) => [name, verdicts])),
);
export const readOnlyWrites = areas.flatMap((area) => area.readOnlyWrites ?? []);
export const testedApart = areas.flatMap((area) => area.testedApart ?? []);

const samples = Object.assign({}, ...areas.map((area) => area.samples));
const extras = Object.assign({}, ...areas.map((area) => area.extras));

export function inputFor(name: string, schema: z.ZodType): Record<string, unknown> {
  const { required = [] } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return {
    ...Object.fromEntries(required.map((field) => [field, samples[field]])),
    ...extras[name],
  };
}
