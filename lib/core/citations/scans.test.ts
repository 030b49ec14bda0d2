import { expect, test } from "vitest";
import { withDocuments } from "@/lib/core/prompt/documents";
import { Sources } from "./cite";
import { namePages } from "./scans";
import { standingOf } from "./standing";

const REDLINE =
  "Pay within [struck through]30[/struck through][underlined]60[/underlined] days of the invoice.";

test.each([
  ["within 60 days", "found"],
  ["within 30 days", "struck"],
  ["within 3060 days", "unverified"],
])("in a redline that is only drawn, “%s” is %s", (quote, standing) => {
  const sources = new Sources([{ id: "a", name: "A", text: REDLINE, locations: [] }]);
  expect(standingOf(sources.cite(quote, 0))).toBe(standing);
});

test("only a quotation from a scanned page names its picture", () => {
  const locations = [
    { start: 0, label: "page 1" },
    { start: 13, label: "page 2" },
  ];
  const text = "Typed words. Scanned words.";
  const sources = new Sources([{ id: "a", name: "A", text, locations, scannedPages: [2] }]);
  expect(sources.cite("Typed words", 0).scanned_page).toBeUndefined();
  expect(sources.cite("Scanned words", 0).scanned_page).toBe(2);
  expect(sources.cite("words. Scanned", 0).scanned_page).toBe(2);
  expect(standingOf(sources.cite("Other words", 0))).toBe("unsure");
});

test.each([
  "[Page 2]",
  "[Page 2, numbered ii]",
  "[Page 2, recognised from a scan]",
  "[Page 2, numbered A-1, poorly recognised from a scan]",
])("a sentence runs on past %s", (marker) => {
  const text = `The Tenant shall not\n\n${marker}\nassign this lease.`;
  const sources = new Sources([{ id: "a", name: "A", text, locations: [] }]);
  expect(standingOf(sources.cite("shall not assign this lease", 0))).toBe("found");
  expect(sources.cite("assign this lease", 0)).toMatchObject({ flaw: "misleading" });
  expect(sources.cite("The Tenant … this lease", 0).omitted).toEqual(["shall not assign"]);
});

test("a long list of pages is cut short", () => {
  expect(namePages([3, 4, 9])).toBe("pages 3, 4 and 9");
  expect(namePages(Array.from({ length: 20 }, (_, at) => at + 1))).toMatch(/ 12 and 8 more$/);
});

test("a model is told of the marks that its documents have, and no others", () => {
  const [preface] = withDocuments("Go", [{ name: "A", text: REDLINE, sha256: "a" }]).split("\n");
  expect(preface).toMatch(/crossed out.*insertion/);
  expect(preface).not.toContain("redacted");
});

test("of a page with real text and a picture, only the picture's words open the scan", () => {
  const text =
    "[Page 1]\nFees are set out below.\n[Picture on this page, recognised from a scan]\nThe fee is $900.";
  const locations = [
    { start: 0, label: "page 1" },
    { start: text.indexOf("[Picture"), label: "page 1, picture" },
  ];
  const sources = new Sources([{ id: "a", name: "A", text, locations, scannedPages: [1] }]);
  expect(sources.cite("Fees are set out below", 0).scanned_page).toBeUndefined();
  expect(sources.cite("The fee is $900", 0).scanned_page).toBe(1);
});
