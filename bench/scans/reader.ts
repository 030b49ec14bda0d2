// Reads in a process of its own, so that its memory is its own, and reports after each page.
import { readFileSync } from "node:fs";
import Tesseract from "tesseract.js";
import { ENGLISH_FOLDER } from "@/lib/formats/document-text/scans/engine";

export interface Report {
  text: string;
  doubtful: boolean;
  /** These three are since the process started. */
  cpuSeconds: number;
  wallSeconds: number;
  peakMiB: number;
}

function report(text: string, doubtful: boolean): void {
  const { user, system } = process.cpuUsage();
  // `resourceUsage` would count the parent's peak too.
  const peakKiB = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1];
  const figures = { cpuSeconds: (user + system) / 1e6, wallSeconds: process.uptime() };
  const line: Report = { text, doubtful, ...figures, peakMiB: Number(peakKiB) / 1024 };
  console.log(JSON.stringify(line));
}

async function readWithDeskbook(pdf: string, count: number): Promise<void> {
  const { recognisePages } = await import("@/lib/formats/document-text/scans/recognise");
  const pages = Array.from({ length: count }, (_, index) => index + 1);
  for await (const page of recognisePages(readFileSync(pdf), pages, { languages: ["eng"] })) {
    report(page.text, page.doubtful);
  }
}

async function readWithBareEngine(pictures: string[]): Promise<void> {
  const options = { langPath: ENGLISH_FOLDER, cacheMethod: "none" };
  const worker = await Tesseract.createWorker("eng", Tesseract.OEM.LSTM_ONLY, options);
  for (const picture of pictures) report((await worker.recognize(picture)).data.text, false);
  await worker.terminate();
}

const [reader, first = "", ...rest] = process.argv.slice(2);
if (reader === "bare") await readWithBareEngine([first, ...rest]);
else await readWithDeskbook(first, Number(rest[0]));
