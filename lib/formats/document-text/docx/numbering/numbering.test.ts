import { describe, expect, it } from "vitest";
import { extractText } from "../..";
import { docxFromXml, run } from "../../testing/build-docx";
import {
  abstractList,
  inList,
  level,
  list,
  paragraph,
  style,
  tracked,
} from "../../testing/word-xml";
import { formatNumber } from "./number-formats";

const LEVELS = [
  level(0, "decimal", "%1."),
  level(1, "decimal", "%1.%2"),
  level(2, "lowerLetter", "(%3)"),
  level(3, "lowerRoman", "(%4)"),
].join("");
const CLAUSES = abstractList(1, LEVELS) + list(1, 1);

const items = (id: number, ...depths: number[]) =>
  depths.map((depth) => paragraph("x", inList(id, depth))).join("");

async function read(body: string, numbering = CLAUSES, styles = "") {
  const { text, locations, notices } = await extractText(
    await docxFromXml(body, { numbering, styles }),
    "a.docx",
  );
  const lines = text.split("\n\n").map((line) => line.trim());
  const numbers = lines.map((line) => line.replace(/ ?x$/, "")).join(" ");
  return { lines, numbers, notices, labels: locations.map(({ label }) => label) };
}

describe("automatic numbers", () => {
  it("count, restart, and are cited in full", async () => {
    const { numbers, labels } = await read(items(1, 0, 1, 2, 2, 3, 1, 2, 0));
    expect(numbers).toBe("1. 1.1 (a) (b) (i) 1.2 (a) 2.");
    expect(labels.map((label) => label.replace("section ", "")).join(" ")).toBe(
      "1 1.1 1.1(a) 1.1(b) 1.1(b)(i) 1.2 1.2(a) 2",
    );
  });

  it("count a level that is skipped", async () => {
    expect((await read(items(1, 1, 0))).numbers).toBe("1.1 2.");
  });

  it("carry on across lists of one definition, unless told to restart", async () => {
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>';
    const body = items(1, 0) + items(2, 0) + items(3, 0, 0) + items(1, 0);
    expect((await read(body, CLAUSES + list(2, 1) + list(3, 1, restart))).numbers).toBe(
      "1. 2. 7. 8. 9.",
    );
  });

  it("take a level that a list overrides", async () => {
    const override = `<w:lvlOverride w:ilvl="0">${level(0, "upperLetter", "Exhibit %1")}</w:lvlOverride>`;
    const { numbers, labels } = await read(items(2, 0, 1), CLAUSES + list(2, 1, override));
    expect([numbers, labels]).toEqual(["Exhibit A A.1", ["Exhibit A", "section A.1"]]);
  });

  it("keep counting on a level that never restarts, and use digits on a legal one", async () => {
    const sections = level(
      1,
      "decimalZero",
      "Section %1.%2",
      '<w:lvlRestart w:val="0"/><w:isLgl/>',
    );
    const numbering = abstractList(1, level(0, "upperRoman", "Article %1") + sections) + list(1, 1);
    expect((await read(items(1, 0, 1, 0, 1), numbering)).numbers).toBe(
      "Article I Section 1.01 Article II Section 2.02",
    );
  });

  it("come through styles, and are turned off by list 0", async () => {
    const levels =
      level(0, "decimal", "%1.") + level(1, "decimal", "%1.%2", '<w:pStyle w:val="Sub"/>');
    const styles = [
      style("Top", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'),
      style("Sub", '<w:basedOn w:val="Top"/>'),
      style("Plain", '<w:basedOn w:val="Sub"/>'),
      style("Loop", '<w:basedOn w:val="Loop"/>'),
    ].join("");
    const styled = (id: string, extra = "") => paragraph("x", `<w:pStyle w:val="${id}"/>${extra}`);
    const body =
      styled("Top") +
      styled("Sub") +
      styled("Sub", inList(0, 0)) +
      styled("Loop") +
      styled("Plain");
    expect((await read(body, abstractList(1, levels) + list(1, 1), styles)).lines).toEqual([
      "1. x",
      "1.1 x",
      "x",
      "x",
      "1.2 x",
    ]);
  });

  it("follow a link to a list style", async () => {
    const numbering =
      abstractList(1, `<w:styleLink w:val="Legal"/>${LEVELS}`) +
      abstractList(2, '<w:numStyleLink w:val="Legal"/>') +
      list(1, 1) +
      list(2, 2);
    expect((await read(items(1, 0) + items(2, 1, 0), numbering)).numbers).toBe("1. 1.1 2.");
  });

  it("cite a separate list under the clause above it, and never cite a bullet", async () => {
    const numbering =
      CLAUSES +
      abstractList(2, level(0, "lowerLetter", "(%1)")) +
      list(2, 2) +
      abstractList(3, level(0, "bullet", "\uf0b7")) +
      list(3, 3);
    const { numbers, labels } = await read(
      items(1, 0, 1) + items(2, 0, 0) + items(3, 0),
      numbering,
    );
    expect(numbers).toBe("1. 1.1 (a) (b) •");
    expect(labels.slice(2)).toEqual(["section 1.1(a)", "section 1.1(b)"]);
  });

  it.each([
    [28, "lowerLetter", "bb"],
    [1994, "upperRoman", "MCMXCIV"],
    [112, "ordinal", "112th"],
    [23, "ordinal", "23rd"],
    [121, "cardinalText", "One hundred twenty-one"],
    [20, "ordinalText", "Twentieth"],
    [7, "001, 002, 003, ...", "007"],
    [11, "chineseCounting", "十一"],
    [105, "chineseCounting", "一○五"],
    [1010, "chineseCountingThousand", "一千〇一十"],
    [110, "taiwaneseCountingThousand", "一百一十"],
    [12, "chineseLegalSimplified", "壹拾贰"],
    [111, "japaneseCounting", "百十一"],
    [20, "ideographDigital", "二〇"],
    [11, "ideographZodiacTraditional", "甲戌"],
    [3, "ideographEnclosedCircle", "㈢"],
    [47, "aiueoFullWidth", "ア"],
    [3, "irohaFullWidth", "ハ"],
    [23, "koreanCounting", "이십삼"],
    [21, "koreanLegal", "스물하나"],
    [15, "ganada", "가"],
    [115, "hebrew1", "קטו"],
    [23, "hebrew2", "תא"],
    [3, "arabicAbjad", "ج"],
    [3, "arabicAlpha", "ت"],
    [1, "hindiVowels", "क"],
    [12, "hindiNumbers", "१२"],
    [199, "hindiCounting", "एक सौ निन्यानवे"],
    [3, "thaiLetters", "ค"],
    [21, "thaiCounting", "ยี่สิบเอ็ด"],
    [25, "vietnameseCounting", "hai mươi lăm"],
    [10, "russianUpper", "К"],
    [20, "decimalEnclosedCircle", "⑳"],
    [21, "decimalEnclosedParen", "21"],
    [12, "decimalFullWidth", "１２"],
    [2e9, "lowerRoman", "2000000000"],
  ])("write %i as %s", (value, format, expected) => {
    expect(formatNumber(value, format)).toBe(expected);
  });
});

it("cites a clause in its own script, and says when a format is not known", async () => {
  const levels = [
    level(0, "chineseCounting", "第%1条"),
    level(1, "chineseCounting", "（%2）"),
    level(2, "custom", "%3.").replace('"custom"', '"custom" w:format="α, β, γ, ..."'),
  ];
  const numbering = abstractList(1, levels.join("")) + list(1, 1);
  expect(await read(items(1, 0, 1), numbering)).toMatchObject({
    numbers: "第一条 （一）",
    labels: ["第一条", "第一条(一)"],
    notices: [],
  });
  expect((await read(items(1, 2), numbering)).notices[0]).toContain("shown as digits");
});

describe("where LibreOffice 7.4 differs, ECMA-376 decides", () => {
  const withThirdLevel = (extra: string, overrides = "") =>
    abstractList(
      1,
      level(0, "upperRoman", "%1") +
        level(1, "lowerLetter", "%1.%2") +
        level(2, "lowerRoman", "%1.%2.%3", extra),
    ) + list(1, 1, overrides);
  const restartAtFive = '<w:lvlOverride w:ilvl="1"><w:startOverride w:val="5"/></w:lvlOverride>';

  it.each([
    [
      "isLgl makes digits of every level",
      withThirdLevel("<w:isLgl/>"),
      "I I.a 1.1.1 I.b 1.2.1 II II.a 2.1.1",
    ],
    [
      "lvlRestart 0 never restarts",
      withThirdLevel('<w:lvlRestart w:val="0"/>'),
      "I I.a I.a.i I.b I.b.ii II II.a II.a.iii",
    ],
    [
      "lvlRestart 1 waits for the top level",
      withThirdLevel('<w:lvlRestart w:val="1"/>'),
      "I I.a I.a.i I.b I.b.ii II II.a II.a.i",
    ],
    [
      "startOverride holds at each restart",
      withThirdLevel("", restartAtFive),
      "I I.e I.e.i I.f I.f.i II II.e II.e.i",
    ],
  ])("%s", async (_, numbering, expected) => {
    expect((await read(items(1, 0, 1, 2, 1, 2, 0, 1, 2), numbering)).numbers).toBe(expected);
  });
});

it("shows no number for a level that mentions a deeper one, as Word does", async () => {
  const numbering =
    abstractList(1, level(0, "decimal", "%1.%2") + level(1, "decimal", "%2")) + list(1, 1);
  expect((await read(items(1, 0), numbering)).lines).toEqual(["x"]);
});

it("cites numbers that were typed", async () => {
  const typed = ["8.2 Cap", "(h) one", "(i) two", "(i) three", "(j) four", "1.5 million is due."];
  const { labels } = await read(typed.map((text) => paragraph(text)).join(""));
  expect(labels.join(" ").replaceAll("section ", "")).toBe("8.2 8.2(h) 8.2(i) 8.2(i)(i) 8.2(j)");
});

describe("tracked changes", () => {
  const withBreak = (change: string, content: string) =>
    paragraph(content, `${inList(1, 0)}<w:rPr>${tracked(change)}</w:rPr>`);

  it("show both numbers of the clauses after a deleted one", async () => {
    const { lines, labels, notices } = await read(
      withBreak("del", tracked("del", run("Gone"))) + items(1, 0),
    );
    expect(lines).toEqual(["[deleted by Ann]1. Gone[/deleted]", "1. [formerly 2.] x"]);
    expect(labels).toEqual(["former section 1", "section 1"]);
    expect(notices[1]).toContain("renumber");
  });

  it("leave its number to a clause after which Enter was pressed", async () => {
    const body =
      withBreak("ins", "Old") + paragraph(tracked("ins", run("New")), inList(1, 0)) + items(1, 0);
    expect((await read(body)).lines).toEqual([
      "1. Old[inserted by Ann][paragraph break][/inserted]",
      "[inserted by Ann]2. New[/inserted]",
      "3. [formerly 2.] x",
    ]);
  });

  it("show two clauses being joined", async () => {
    expect((await read(withBreak("del", "A") + items(1, 0, 0))).lines).toEqual([
      "1. A[deleted by Ann][paragraph break][/deleted]",
      "[formerly 2.] x",
      "2. [formerly 3.] x",
    ]);
  });

  it("show a change of level", async () => {
    const demoted = paragraph(
      "x",
      inList(1, 1) + tracked("pPrChange", `<w:pPr>${inList(1, 0)}</w:pPr>`),
    );
    expect((await read(items(1, 0) + demoted)).numbers).toBe("1. 1.1 [formerly 2.]");
  });
});
