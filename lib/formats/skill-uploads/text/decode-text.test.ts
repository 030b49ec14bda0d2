import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { zipOf } from "@/test/support/zip";
import { importOne, skillText } from "../testing/import-files";
import { decodeText } from "./decode-text";

const WESTERN = [
  "Don’t guess.",
  "Read the “Agreement” – all of it — twice…",
  "See § 5 and ¶ 2.",
  "Points:\n• Term\n• Rent",
  "A café in Zürich.",
  "Prüfen Sie die Kündigungsfrist gemäß § 573c.",
  "Vérifiez la clause de résiliation à l’échéance.",
  "Revise la cláusula de rescisión del año. ¿Está firmada?",
  "Verifique a cláusula de rescisão e as obrigações.",
  "café",
  "€5;£4\n".repeat(30),
];

const OTHER: [encoding: string, text: string][] = [
  ["Shift_JIS", "この契約書を確認して、問題のある条項を一覧にしてください。"],
  ["EUC-JP", "この契約書を確認して、問題のある条項を一覧にしてください。"],
  ["GB18030", "请审查这份合同，并列出对我们的客户不利的条款，以及可以修改的地方。"],
  ["Big5", "請審查這份合約，並列出對我們的客戶不利的條款，以及可以修改的地方。"],
  ["EUC-KR", "이 계약서를 검토하고 의뢰인에게 불리한 조항을 모두 정리해 주십시오."],
  [
    "Windows-1251",
    "Проверьте договор и перечислите условия, которые не выгодны для нашего клиента.",
  ],
  [
    "Windows-1250",
    "Sprawdź umowę i wymień postanowienia, które są niekorzystne dla naszego klienta, oraz podaj ich treść. ".repeat(
      5,
    ),
  ],
  [
    "Windows-1250",
    "Přečtěte si smlouvu a uveďte všechna ustanovení, která jsou pro našeho klienta nevýhodná. ".repeat(
      5,
    ),
  ],
  [
    "ISO-8859-9",
    "Sözleşmeyi inceleyin ve müvekkilimiz için olumsuz olan bütün maddeleri sırasıyla açıklayın. ".repeat(
      5,
    ),
  ],
];

function expectRead(bytes: Buffer, text: string, encoding: string): void {
  const message = `Converted “a.md” from ${encoding} to UTF-8.`;
  expect(decodeText(bytes, "a.md")).toEqual({
    text,
    repairs: [{ code: "encoding", message, before: "", after: "" }],
  });
}

describe("encodings", () => {
  it.each(["UTF-16LE", "UTF-16BE"])("reads %s with and without a mark", (encoding) => {
    for (const text of ["Review it.", skillText("nda", "契約を確認してください。".repeat(20))]) {
      expectRead(iconv.encode(text, encoding, { addBOM: true }), text, "UTF-16");
      expectRead(iconv.encode(text, encoding), text, "UTF-16");
    }
  });

  it.each(WESTERN)("reads Windows-1252, in a skill or alone: %j", (line) => {
    for (const text of [skillText("nda", line), line]) {
      expectRead(iconv.encode(text, "cp1252"), text, "Windows-1252");
    }
  });

  it.each([
    "Don’t guess.",
    "Read the “Agreement” – all of it — twice…",
    "A café in Zürich.",
    "Prüfen Sie die Kündigungsfrist gemäß § 573c.",
    "Vérifiez la clause de résiliation à l’échéance.",
  ])("reads Mac Roman: %s", (text) => {
    expectRead(iconv.encode(text, "macroman"), text, "Mac Roman");
  });

  it.each(OTHER)("reads %s", (encoding, line) => {
    const text = skillText("nda", line);
    expectRead(iconv.encode(text, encoding), text, encoding);
  });

  it("names the line where UTF-8 has a foreign byte in it", () => {
    const bytes = Buffer.concat([Buffer.from("A café’s “terms”\nSee "), Buffer.of(0xa7)]);
    expect(() => decodeText(bytes, "a.md")).toThrow(/^Line 2 of “a.md” has characters/);
  });

  it("removes NUL padding", () => {
    expect(decodeText(Buffer.from("Review it.\0"), "a.md")).toMatchObject({
      text: "Review it.",
      repairs: [{ code: "nul_characters" }],
    });
  });
});

describe("a file that is not text", () => {
  it.each([
    ["%PDF-1.7\n", "a PDF"],
    ["\x89PNG\r\n\x1a\n", "an image"],
    ["\xff\xd8\xff\xe0", "an image"],
    ["\xd0\xcf\x11\xe0\xa1\xb1", "an old or password-protected Office file (such as .doc or .xls)"],
    ["{\\rtf1\\ansi Review it.}", "rich text (RTF)"],
    ["<!DOCTYPE html><html>", "a web page"],
    ["\x01\x02\x03\x04\x05\x06\x07", "a binary file"],
  ])("is named: %j", async (bytes, name) => {
    const { failure } = await importOne("nda.md", Buffer.from(bytes, "latin1"));
    expect(failure?.code).toBe("not_text");
    expect(failure?.message).toContain(`“nda.md” is ${name}, not plain text.`);
  });

  it.each(["GIFT AGREEMENT", "BMW lease", "MZ Holdings"])(
    "is not one that opens with %s",
    (text) => {
      expect(decodeText(Buffer.from(text), "a.md").text).toBe(text);
    },
  );

  it("is named when it is a Word document", async () => {
    const { failure } = await importOne("SKILL.md", await zipOf({ "word/document.xml": "<a/>" }));
    expect(failure?.message).toBe(
      "“SKILL.md” is a Word document, not plain text. Give it a name that ends in .docx, and import it again.",
    );
  });
});
