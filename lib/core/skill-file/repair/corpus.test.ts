import path from "node:path";
import { describe, expect, test } from "vitest";
import { corpusSkills, NEEDS_CORPUS } from "@/test/corpus";
import { repairSkill } from ".";
import { makePortable } from "../portable";
import { errorsIn } from "../testing/errors";

describe("real skills", { ...NEEDS_CORPUS, timeout: 60_000 }, () => {
  const skills = corpusSkills().map(({ id, source: original }) => {
    const origin = { name: path.basename(id) };
    return { id, original, origin, ...repairSkill(original, origin) };
  });

  test("all import without an error, and need no second repair", () => {
    for (const { id, source, origin } of skills) {
      expect(errorsIn(source), id).toEqual([]);
      expect(repairSkill(source, origin), id).toEqual({ source, repairs: [] });
    }
  });

  test("those without an error are untouched", () => {
    for (const { id, original, source } of skills) {
      if (errorsIn(original).length === 0) expect(source, id).toBe(original);
    }
  });

  test("saving on Windows and copying from a chat make no difference", () => {
    for (const { id, original, source, origin } of skills) {
      const windows = `\ufeff${original.replaceAll("\n", "\r\n")}`;
      expect(repairSkill(windows, origin).source, id).toBe(source);
      const chat = `\`\`\`markdown\n${original.trimEnd()}\n\`\`\`\n`;
      expect(repairSkill(chat, origin).source, id).toBe(`${source.trimEnd()}\n`);
    }
  });

  test("a portable export is restored byte for byte", () => {
    for (const { id, source, origin } of skills) {
      expect(repairSkill(makePortable(source).source, origin).source, id).toBe(source);
    }
  });
});
