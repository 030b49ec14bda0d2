import { expect, it } from "vitest";
import { writeInOrder } from "./reading-order";

function line(left: number, top: number, text: string) {
  return text.split(" ").map((text, at) => {
    const box = { left: left + at * 50, right: left + at * 50 + 40, top, bottom: top + 12 };
    return { text, confidence: 96, ...box };
  });
}

it("keeps a heading under two columns with the wide text that it heads", () => {
  const column = (left: number, party: string) =>
    [0, 20, 40, 60].map((top) => line(left, top, `The ${party} shall pay`));
  const below = [line(0, 110, "Notices"), line(0, 130, "Each notice must be given in writing")];
  const text = writeInOrder([...column(0, "Buyer"), ...below, ...column(250, "Seller")], 10);
  expect(text).toMatch(/^(The Buyer.*\n){4}\n(The Seller.*\n){4}\nNotices\nEach notice/);
});

it("joins a word that the engine cut in two, but not two that stand apart", () => {
  const row = (gap: number) => writeInOrder([line(0, 0, "Sc"), line(40 + gap, 0, "hedule")], 10);
  expect([row(1), row(5)]).toEqual(["Schedule", "Sc hedule"]);
});
