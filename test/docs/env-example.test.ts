import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { expect, test } from "vitest";
import { settingsSchema } from "@/lib/server/settings";

const SHARED_WITH_OTHER_PROGRAMS = [
  "HTTPS_PROXY",
  "HTTP_PROXY",
  "NO_PROXY",
  "NODE_EXTRA_CA_CERTS",
  "TZ",
  "POSTGRES_PASSWORD",
];

const text = readFileSync(".env.example", "utf8");
const example = parseEnv(text.replace(/^#(?=\w+=)/gm, ""));

test(".env.example names every setting and no other, and a plain copy sets none", () => {
  const names = [...Object.keys(settingsSchema.shape), ...SHARED_WITH_OTHER_PROGRAMS];
  expect(Object.keys(example).sort()).toEqual(names.sort());
  expect(parseEnv(text)).toEqual({});
});

test("its values are valid, and are the defaults where there are any", () => {
  const filled = Object.entries(example).filter(([, value]) => value);
  expect(settingsSchema.parse(Object.fromEntries(filled))).toMatchObject(settingsSchema.parse({}));
});
