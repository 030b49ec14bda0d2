import { expect, test } from "vitest";
import { faultsIn } from "./rules";

const LIBRARY = "lib/features/library";

test.each([
  ["lib/features/chat/runtime/a.ts", `${LIBRARY}/skills/b.ts`, false, null],
  [`${LIBRARY}/skills/b.ts`, "lib/features/chat/runtime/a.ts", true, /may not import/],
  ["lib/core/prompt/a.ts", "lib/formats/zip/b.ts", false, /may not import/],
  ["components/chat/a.tsx", "app/api/b.ts", true, /may not import/],
  ["components/chat/a.tsx", `${LIBRARY}/skills/b.ts`, false, /only server actions and types/],
  ["components/chat/a.tsx", "lib/server/log.ts", false, /only server actions and types/],
  ["components/chat/a.tsx", `${LIBRARY}/skills/b.ts`, true, null],
  ["components/chat/a.tsx", `${LIBRARY}/skills/actions.ts`, false, null],
  ["lib/features/stray/a.ts", "lib/core/b.ts", false, /belongs in one of/],
])("%s importing %s (types only: %s)", (from, to, onlyTypes, fault) => {
  expect(faultsIn([{ from, to, onlyTypes }])).toEqual(fault ? [expect.stringMatching(fault)] : []);
});

test("finds a cycle between folders where the files have none", () => {
  const imports = [
    ["skills/a.ts", "reviews/b.ts"],
    ["reviews/c.ts", "forks/deep/d.ts"],
    ["forks/e.ts", "skills/f.ts"],
  ].map(([from, to]) => ({ from: `${LIBRARY}/${from}`, to: `${LIBRARY}/${to}`, onlyTypes: true }));

  expect(faultsIn(imports)).toEqual([expect.stringMatching(/cycle: .*a\.ts.*c\.ts.*e\.ts/)]);
  expect(faultsIn(imports.slice(1))).toEqual([]);
});
