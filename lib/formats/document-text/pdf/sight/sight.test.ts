import { describe, expect, it } from "vitest";
import { readDrawing, words } from "../../testing/draw-pdf";

// "$500" runs from 124 to 148.
const LINE = words(100, 700, "Pay $500 now");
const BOX = "123 697 26 12 re f";
const RECT = "/Rect [123 697 149 709]";
const QUAD = `${RECT} /QuadPoints [123 709 149 709 123 697 149 697]`;
const picture = (name: string) => `q 26 0 0 12 123 697 cm /${name} Do Q`;
const withSum = (style: string) =>
  `${words(100, 700, "Pay")} q ${style} ${words(124, 700, "$500")} Q ${words(154, 700, "now")}`;

describe("covered text", () => {
  it.each([
    ["a box", `${LINE} ${BOX}`],
    ["a white box", `${LINE} 1 g ${BOX}`],
    ["a box underneath", `${BOX} ${LINE}`],
    ["a process black box underneath", `q 0 0 0 1 k ${BOX} Q ${LINE}`],
    ["red on red", `q 1 0 0 rg ${BOX} Q ${withSum("1 0 0 rg")}`],
    ["a black highlighter", `${LINE} /Multiply gs ${BOX}`],
    ["a thick line", `${LINE} 11 w 123 703 m 149 703 l S`],
    ["a scribble", `${LINE} 5 w 125 701 m 146 701 l 125 705 l 146 705 l S`],
    ["a picture", `${LINE} ${picture("Patch")}`],
    ["a page-size fill that is clipped", `${LINE} 123 697 26 12 re W n 0 0 612 792 re f`],
    ["a bar whose words were removed", `${words(100, 700, "Pay      now")} ${BOX}`],
  ])("is redacted: %s", async (_, content) => {
    expect(await readDrawing(content)).toBe("Pay [redacted] now");
  });

  it.each([
    `/Subtype /Redact ${QUAD} /Contents ($500)`,
    `/Subtype /Square ${RECT} /IC [0 0 0]`,
    `/Subtype /Highlight ${QUAD} /C [0 0 0]`,
    "/Subtype /Ink /Rect [110 690 160 716] /InkList [[123 703 149 703]] /C [0 0 0] /BS << /W 11 >>",
  ])("is redacted by an annotation: %s", async (annotation) => {
    expect(await readDrawing(LINE, { annotations: [annotation] })).toBe("Pay [redacted] now");
  });

  it.each([
    `/Subtype /Highlight ${QUAD} /Contents ($500)`,
    `/Subtype /Widget /FT /Tx /T (Sum) /V ($500) ${RECT} /AP << /N 9 0 R >>`,
    `/Subtype /FreeText /Contents ($500) ${RECT} /AP << /N 9 0 R >>`,
  ])("does not come back through an annotation: %s", async (annotation) => {
    const annotations = [annotation, `/Subtype /Square ${RECT} /IC [0 0 0]`];
    const form = "BT /F1 200 Tf 20 300 Td ($500) Tj ET";
    const text = await readDrawing(LINE, { annotations, form });
    expect(text).toMatch(/\] \[redacted\]$/);
    expect(text).not.toContain("500");
  });

  it("is found on a turned page, and under a form", async () => {
    const content = `0 1 -1 0 792 0 cm 1 0 0 1 0 -200 cm ${LINE} 1 0 0 1 0 100 cm /Form Do`;
    expect(await readDrawing(content, { entries: "/Rotate 90", form: BOX })).toBe(
      "Pay [redacted] now",
    );
  });

  it("gives way to what was typed over it", async () => {
    const content = `${LINE} q 1 g ${BOX} Q ${words(124.5, 700, "7,25")}`;
    expect(await readDrawing(content)).toBe("Pay [redacted] 7,25 now");
  });
});

it.each([
  ["white on a dark header", `q 0 0 0.3 rg 90 695 200 16 re f Q 1 g ${LINE}`],
  ["white on a picture", `${picture("Patch")} ${withSum("1 g")}`],
  ["a yellow highlighter", `${LINE} /Multiply gs 1 1 0 rg ${BOX}`],
  ["a faint wash", `${LINE} /Faint gs ${BOX}`],
  ["a signature across it", `${LINE} ${picture("Signature")}`],
  ["a frame", `${LINE} 90 690 200 26 re 94 694 192 18 re f*`],
  ["a box in a layer that is off", `${LINE} /OC /Off BDC ${BOX} EMC`],
  ["an underlined term", `${LINE} 124 698.5 24 0.5 re f`],
  ["a table's borders", `${LINE} 1 0 0 RG 72 698 m 540 698 l S 72 698 468 12 re S`],
  ["a chart's grid", `0.5 G 72 703 m 540 703 l S ${LINE}`],
  ["a square bullet", `${LINE} 90 700 5 5 re f`],
  ["printing twice", `${LINE} ${words(100.4, 700.2, "Pay $500 now")}`],
  ["a white copy under it", `q 1 g ${LINE} Q ${LINE}`],
  ["being wiped and drawn again", `${LINE} q 1 g 0 0 612 792 re f Q ${LINE}`],
])("leaves text as it is: %s", async (_, content) => {
  expect(await readDrawing(content)).toBe("Pay $500 now");
});

describe("unseen text", () => {
  it.each([
    ["white", "1 g"],
    ["nearly white", "0.97 g"],
    ["not painted", "3 Tr"],
    ["transparent", "/Clear gs"],
    ["clipped", "0 0 10 10 re W n"],
  ])("is hidden: %s", async (_, style) => {
    expect(await readDrawing(withSum(style))).toBe("Pay [hidden]$500[/hidden] now");
  });

  it.each([
    ["tiny", "BT /F1 1 Tf 100 600 Td (Waived) Tj ET"],
    ["off the page", words(100, -50, "Waived")],
    ["in a layer that is off", `/OC /Off BDC ${words(100, 600, "Waived")} EMC`],
    ["in a transparent form", "/Clear gs /Form Do"],
    ["behind a logo", `3 Tr ${words(100, 600, "Waived")} q 60 0 0 30 90 590 cm /Signature Do Q`],
  ])("is hidden: %s", async (_, content) => {
    const text = await readDrawing(`${LINE} ${content}`, { form: words(100, 700, "Waived") });
    expect(text).toBe("Pay $500 now\n[hidden]Waived[/hidden]");
  });
});

describe("a redline", () => {
  const STRUCK = "Pay [struck through]$500[/struck through] now";

  it.each([
    ["a line", "124 703 m 148 703 l S"],
    ["a thin rectangle", "124 702.5 24 0.6 re f"],
    ["a double strike", "124 702 24 0.5 re 124 703.5 24 0.5 re f"],
    ["a slanting line by hand", "1 0 0 RG 123 702 m 149 704 l S"],
  ])("strikes with %s", async (_, strike) => {
    expect(await readDrawing(`${LINE} ${strike}`)).toBe(STRUCK);
  });

  it("strikes with an annotation, and on a turned page", async () => {
    expect(await readDrawing(LINE, { annotations: [`/Subtype /StrikeOut ${QUAD}`] })).toBe(STRUCK);
    const turned = `0 -1 1 0 -200 792 cm ${LINE} 124 702.5 24 0.6 re f`;
    expect(await readDrawing(turned, { entries: "/Rotate 270" })).toBe(STRUCK);
  });

  it.each([
    ["in colour", "1 0 0 rg"],
    ["in black", "0 g"],
  ])("tells its insertions from its headings %s", async (_, colour) => {
    const heading = "BT /Bold 10 Tf 100 720 Td (Term) Tj ET 100 718.5 24 0.5 re f";
    const change = `${words(118, 700, "3060")} 118 702.5 12 0.6 re f 130 698.5 12 0.6 re f`;
    expect(await readDrawing(`${heading} ${words(100, 700, "In")} ${colour} ${change}`)).toBe(
      "Term\nIn [struck through]30[/struck through][underlined]60[/underlined]",
    );
  });

  it("may only insert, but a link is no insertion", async () => {
    const content = withSum("0 0 1 rg 124 698.5 24 0.6 re f");
    expect(await readDrawing(content)).toBe("Pay [underlined]$500[/underlined] now");
    const link = `/Subtype /Link ${RECT} /A << /S /URI /URI (https://example.com) >>`;
    expect(await readDrawing(content, { annotations: [link] })).toBe("Pay $500 now");
  });
});
