import { describe, expect, it } from "vitest";
import { extractText } from "..";

const read = (text: string, encoding: BufferEncoding = "utf8") =>
  extractText(Buffer.from(text, encoding), "rent.csv");

describe("a CSV file", () => {
  it("has its rows located as a spreadsheet numbers them", async () => {
    expect(await read('Unit,Note\r\n\r\n="007","Pays late,\r\nsays ""soon"""\r\n')).toEqual({
      format: "csv",
      text: '| Unit | Note |\n\n| 007 | Pays late,<br>says "soon" |',
      locations: [
        { start: 0, label: "row 1" },
        { start: 17, label: "row 3" },
      ],
      pages: null,
      notices: [],
    });
  });

  it.each([
    ["commas", 'Zoë,"1,50"\nBo,"2,50"', "utf8"],
    ["semicolons beside decimal commas", "Zoë;1,50\nBo;2,50", "latin1"],
    ["tabs", "\ufeffZoë\t1,50\nBo\t2,50", "utf16le"],
    ["a separator that it names", "sep=:\nZoë:1,50\nBo:2,50", "utf8"],
  ] as const)("is read with %s", async (_, text, encoding) => {
    expect((await read(text, encoding)).text).toBe("| Zoë | 1,50 |\n| Bo | 2,50 |");
  });

  it("is not misled by a title", async () => {
    const { text } = await read("Rents, 2026\nUnit;Rent\nA;5");
    expect(text).toBe("| Rents, 2026 |\n| Unit | Rent |\n| A | 5 |");
  });

  it("is kept as text, with a notice, if it stops inside a quotation", async () => {
    expect(await read('Unit,Note\nA,"Pays la')).toMatchObject({
      format: "text",
      text: 'Unit,Note\nA,"Pays la',
      notices: [expect.stringContaining("row 2")],
    });
  });

  it("is refused if it has only separators", async () => {
    await expect(read(",,\n,,")).rejects.toMatchObject({ code: "empty" });
  });

  it("is refused if it has too many cells", async () => {
    await expect(read("1,2\n".repeat(1_000_001))).rejects.toMatchObject({ code: "too_large" });
  });
});
