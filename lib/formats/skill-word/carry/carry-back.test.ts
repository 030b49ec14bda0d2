import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { run } from "@/lib/formats/document-text/testing/build-docx";
import { tracked } from "@/lib/formats/document-text/testing/word-xml";
import { WORD_JOBS } from "../jobs";
import {
  commented,
  commentParts,
  fromWord,
  inPlaceOf,
  skillWith,
  STAMP,
  toWord,
  withParts,
} from "../testing/round-trip";

/** What `body` becomes when its Word file is edited until it looks as `edited` would. */
async function carried(body: string, edited: string): Promise<string> {
  const { skill } = await fromWord(skillWith(body), await toWord(skillWith(edited)));
  return parseSkill(skill.source).body;
}

async function editedInXml(body: string, change: (xml: string) => string, comments = {}) {
  const base = skillWith(body);
  const parts = { "word/document.xml": change, ...comments };
  const returned = await fromWord(base, await withParts(await toWord(base), parts));
  return { ...returned, body: parseSkill(returned.skill.source).body };
}

const TABLE = "| Term  | Ask |\n|:--|--:|\n| Rent  | Low |\n| Break | Year 3 |\n";

describe("only what was changed differs", () => {
  it.each([
    [
      "a word",
      "Pay __the__  rent \\$5 &amp; more.\n",
      "Pay **the** fee $5 & more.",
      "Pay __the__  fee \\$5 &amp; more.\n",
    ],
    ["a word in emphasis", "A _very late_ fee.\n", "A *very high* fee.", "A _very high_ fee.\n"],
    [
      "a word in a link to a file",
      "See [the list](reference/a.md).\n",
      "See the table.",
      "See [the table](reference/a.md).\n",
    ],
    [
      "a word in code",
      "Run `check --all` now.\n",
      "Run `verify --all` now.",
      "Run `verify --all` now.\n",
    ],
    [
      "new bold",
      "Never _ever_ accept it.\n",
      "Never *ever* accept **it**.",
      "Never _ever_ accept **it**.\n",
    ],
    ["bold taken off", "Do __not__ sign _it_.\n", "Do not sign *it*.", "Do not sign _it_.\n"],
    ["a bold word deleted", "Do **not** sign.\n", "Do sign.", "Do sign.\n"],
    ["words after bold", "Do **not**.\n", "Do **not** sign.", "Do **not** sign.\n"],
    [
      "a new link",
      "See the Act.\n",
      "See the [Act](https://example.com/act).",
      "See the [Act](https://example.com/act).\n",
    ],
    ["signs that would be marks", "Rate is low.\n", "Rate is \\*low\\*.", "Rate is \\*low\\*.\n"],
    [
      "AutoCorrect's doing",
      'It\'s "fair" -- see 8(c)... today\n',
      "It’s “fair” — see 8©… now",
      'It\'s "fair" -- see 8(c)... now\n',
    ],
    [
      "a new paragraph",
      "One.\r\n\r\n\r\nTwo.\r\n",
      "One.\n\nTwo.\n\nA third.",
      "One.\r\n\r\n\r\nTwo.\r\n\r\nA third.\r\n",
    ],
    [
      "a deleted paragraph",
      "# A\nOne.\n\n***\n\nTwo.\n",
      "# A\n\n***\n\nTwo.",
      "# A\n\n***\n\nTwo.\n",
    ],
    [
      "a moved paragraph",
      "_One_ a.\n\nTwo b.\n\nThree c.\n",
      "Two b.\n\nThree c.\n\n*One* a.",
      "Two b.\n\nThree c.\n\n_One_ a.\n",
    ],
    [
      "a heading's level",
      "Rent _due_\n===\n\nText.\n",
      "## Rent *due*\n\nText.",
      "## Rent _due_\n\nText.\n",
    ],
    [
      "a new bullet",
      "* one\n* two\n\nEnd.\n",
      "- one\n- new\n- two\n\nEnd.",
      "* one\n* new\n* two\n\nEnd.\n",
    ],
    [
      "an item made deeper",
      "1. one\n2. two\n3. three\n",
      "1. one\n   - (a) two\n2. three",
      "1. one\n   - (a) two\n2. three\n",
    ],
    [
      "a list that leaves the counting to markdown",
      "1. one\n1. two\n",
      "1. one\n2. new\n3. two",
      "1. one\n1. new\n1. two\n",
    ],
    [
      "an item that reaches 10",
      "9. nine\n   - under\n",
      "9. new\n10. nine\n    - under",
      "9. new\n10. nine\n    - under\n",
    ],
    ["a deleted parent", "- top\n    - under it\n", "- under it", "- under it\n"],
    [
      "a line of code",
      "- Run:\n  ~~~sh\n  a b\n  ~~~\n",
      "- Run:\n  ```\n  a b\n  c\n  ```",
      "- Run:\n  ~~~sh\n  a b\n  c\n  ~~~\n",
    ],
    [
      "a paragraph in a quotation",
      "> One.\n>\n> Two.\n",
      "> One.\n>\n> New.\n>\n> Two.",
      "> One.\n>\n> New.\n>\n> Two.\n",
    ],
    ["a cell", TABLE, TABLE.replace("Low", "A \\| B<br>C"), TABLE.replace("Low", "A \\| B<br>C")],
    ["a new row", TABLE, `${TABLE}| Use | Any |`, `${TABLE}| Use | Any |\n`],
    [
      "a deleted row",
      TABLE,
      TABLE.replace("| Rent  | Low |\n", ""),
      TABLE.replace("| Rent  | Low |\n", ""),
    ],
    [
      "a new column",
      "|A|B|\n|:-|-:|\n|_x_|y|\n",
      "|A|N|B|\n|-|-|-|\n|*x*|n|y|",
      "| A | N | B |\n| :- | --- | -: |\n| _x_ | n | y |\n",
    ],
    [
      "a footnote's words",
      "Rent[^r] due.\n\n[^r]: Paid _monthly_.\n",
      "Rent[^1] due.\n\n[^1]: Owed *monthly*.",
      "Rent[^r] due.\n\n[^r]: Owed _monthly_.\n",
    ],
    [
      "a new footnote",
      "A b[^1].\n\n[^1]: Old.\n",
      "A[^n] b[^1].\n\n[^1]: Old.\n\n[^n]: New one.",
      "A[^2] b[^1].\n\n[^1]: Old.\n\n[^2]: New one.\n",
    ],
    ["a deleted footnote", "A b[^1].\n\n[^1]: Old.\n", "A b.", "A b.\n"],
  ])("%s", async (_, body, edited, expected) => {
    expect(await carried(body, edited)).toBe(expected);
  });

  it("leaves any markdown alone, however odd", async () => {
    const scraps = [
      ..."*_`[]()<>|\\#&~:!-",
      ...[
        "**",
        "\n",
        "\n\n",
        "\r\n",
        "  ",
        "\t",
        " ",
        "word",
        "😀",
        "\n- ",
        "\n  - (a) ",
        "\n1. ",
        "\n> ",
      ],
      ...[
        "\n```\n",
        "\n|a|b|\n|-|-|\n",
        "<br>",
        "&amp;",
        "[^1]",
        "\n[^1]: ",
        "www.example.com",
        "[ ] ",
      ],
      ...["[a](https://example.com)", "\n# ", "\n---\n", "\n- 1.2 "],
    ];
    const bodies = fc.array(fc.constantFrom(...scraps), { minLength: 8, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(bodies, async (parts) => {
        const base = skillWith(parts.join(""));
        expect(await fromWord(base, await toWord(base))).toEqual({ skill: base, comments: [] });
      }),
      { seed: 22, numRuns: 40 },
    );
  }, 120_000);
});

describe("a file that was edited in Word", () => {
  it("has its clauses counted on by Word when one is deleted", async () => {
    const body =
      "1. Rent\n   - 1.1 Due\n2. Term\n   - 2.1 Start\n     - (a) Early\n     - (b) Late\n3. Use\n   - 3.1 Shop\n";
    const without = (xml: string) =>
      xml.replace(/<w:p>(?:(?!<w:p>).)*?>(?:Rent|Due|Early)<.*?<\/w:p>/g, "");
    expect((await editedInXml(body, without)).body).toBe(
      "1. Term\n   - 1.1 Start\n     - (a) Late\n2. Use\n   - 2.1 Shop\n",
    );
  });

  it("gives its tracked changes and its comments, even one on deleted words", async () => {
    const edit = commented(0, tracked("del", run("ten"))) + tracked("ins", run("five"));
    const { body, comments } = await editedInXml(
      "Allow ten days for the rent.\n",
      (xml) =>
        inPlaceOf(
          "rent",
          commented(1, run("rent")),
        )(inPlaceOf("ten days", edit + run(" days"))(xml)),
      commentParts([
        ["Ann", "Too long."],
        ["Bo", "And VAT?"],
      ]),
    );
    expect(body).toBe("Allow five days for the rent.\n");
    expect(comments).toMatchObject([
      {
        author: "Ann",
        body: "Too long.",
        passage: { part: "Instructions", quote: "ten", prefix: "Allow " },
      },
      { author: "Bo", passage: { quote: "rent", prefix: "Allow five days for the " } },
    ]);
  });

  it("says what it could not carry, and lets no hidden text in", async () => {
    const { body, comments } = await editedInXml("Check the rent.\n", (xml) =>
      inPlaceOf(
        "the rent",
        run("the rent") + run(" secretly", "<w:vanish/>"),
      )(xml).replace("When to use it", "When to use it, Jo"),
    );
    expect(body).toBe("Check the rent.\n");
    expect(comments.map((comment) => comment.body)).toEqual([
      "Left out: hidden text in 1 paragraph.",
      "This was written where the document has no part of the skill: When to use it, Jo",
    ]);
  });

  it("carries changes to the description and to a reference file", async () => {
    const base = skillWith("Text.\n", [
      { path: "reference/list.md", text: "* Check _the_ rent\n" },
    ]);
    const edit = (xml: string) =>
      xml.replace("a lease.", "a sublease.").replace("> rent<", "> term<");
    const { skill } = await fromWord(
      base,
      await withParts(await toWord(base), { "word/document.xml": edit }),
    );
    expect(skill).toEqual({
      source: base.source.replace("a lease.", "a sublease."),
      files: [{ path: "reference/list.md", text: "* Check _the_ term\n" }],
    });
  });

  it("is still known once its properties, or its footer, have been stripped", async () => {
    const strip = (xml: string) => xml.replace(STAMP.skillId, "");
    const stampWithout = async (...parts: string[]) => {
      const changes = Object.fromEntries(parts.map((part) => [part, strip]));
      return WORD_JOBS.stamp({
        name: "a.docx",
        bytes: await withParts(await toWord(skillWith("A.")), changes),
      });
    };
    expect(await stampWithout("docProps/custom.xml")).toEqual(STAMP);
    expect(await stampWithout("word/footer1.xml")).toEqual(STAMP);
    expect(await stampWithout("docProps/custom.xml", "word/footer1.xml")).toBeNull();
  });
});
