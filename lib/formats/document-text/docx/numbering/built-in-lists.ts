import { XmlNode } from "@/lib/formats/office/xml";
import type { Level, List } from "./definitions";

const FORMATS: Partial<Record<string, string>> = {
  a: "lowerLetter",
  A: "upperLetter",
  i: "lowerRoman",
  I: "upperRoman",
};

/** Each level is given by its first number. */
function listLike(firstNumbers: string): List {
  const levels = firstNumbers.split(" ").map((first, depth): Level => {
    let mentioned = first.split(/\w/).length > 2 ? 0 : depth;
    return {
      start: 1,
      startOverride: undefined,
      format: FORMATS[first.replace(/\W/g, "")] ?? "decimal",
      template: first.replace(/\w/g, () => `%${++mentioned}`),
      restartedBy: depth,
      isLegal: false,
      isCapitals: false,
      styleId: undefined,
      language: undefined,
    };
  });
  return { sequence: new XmlNode("abstractNum"), levels };
}

const NINE_DEEP = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The lists that Word has for fields, though no document defines them. */
export const NUMBER_DEFAULT = listLike("1) a) i) (1) (a) (i) 1. a. i.");
export const OUTLINE_DEFAULT = listLike("I. A. 1. a) (1) (a) (i) (a) (i)");
export const LEGAL_DEFAULT = listLike(NINE_DEEP.map((depth) => "1.".repeat(depth)).join(" "));
export const PLAIN_NUMBERS = listLike(NINE_DEEP.map(() => "1.").join(" "));
