import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import Tesseract from "tesseract.js";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import { UnreadableDocument } from "../types";
import type { Box, Raster } from "./raster";

export interface RecognitionOptions {
  /** Tesseract's codes, such as "eng" and "deu", with the commonest first. English is always added. */
  languages: string[];
  /** Holds a file such as deu.traineddata for each language but English. */
  languageFolder?: string;
}

export interface Word extends Box {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  /** The same for each of its characters. */
  confidences?: number[];
}

const LAYOUTS = { page: Tesseract.PSM.AUTO, block: Tesseract.PSM.SINGLE_BLOCK };

export interface Engine {
  /** Lines of words. A page is searched for columns and pictures, and a block is all text. */
  read(raster: Raster, layout: keyof typeof LAYOUTS): Promise<Word[][]>;
  stop(): Promise<unknown>;
}

const require = createRequire(import.meta.url);

/** The model that Tesseract.js would otherwise download. */
export const ENGLISH_FOLDER = path.join(
  path.dirname(require.resolve("@tesseract.js-data/eng")),
  "4.0.0_best_int",
);

export async function startEngine({
  languages,
  languageFolder,
}: RecognitionOptions): Promise<Engine> {
  const added = languages.filter((language) => language !== "eng").map(fileOf);
  const missing = added.find(
    (file) => !languageFolder || !existsSync(path.join(languageFolder, file)),
  );
  if (missing) throw languageError(`${quoted(missing)} is not in the folder of languages`);

  const worker = await startWorker(languageFolder);
  try {
    if (added.length > 0) await addLanguages(worker, languages);
  } catch (error) {
    await worker.terminate();
    throw error;
  }
  // Pages come to the engine scaled as if to this, and with dark letters.
  await worker.setParameters({ user_defined_dpi: "300", tessedit_do_invert: "0" });
  return {
    async read(raster, layout) {
      await worker.setParameters({ tessedit_pageseg_mode: LAYOUTS[layout] });
      const { data } = await worker.recognize(asPgm(raster), {}, { text: false, blocks: true });
      return (data.blocks ?? [])
        .flatMap((block) => block.paragraphs)
        .flatMap((paragraph) => paragraph.lines)
        .map((line) => line.words.map(toWord).filter((word) => word.text !== ""));
    },
    stop: () => worker.terminate(),
  };
}

function startWorker(languageFolder: string | undefined): Promise<Tesseract.Worker> {
  return new Promise((resolve, reject) => {
    Tesseract.createWorker("eng", Tesseract.OEM.LSTM_ONLY, {
      // The library looks in its cache, then in `langPath`. Without that it would download.
      cachePath: languageFolder,
      cacheMethod: languageFolder ? "readOnly" : "none",
      langPath: ENGLISH_FOLDER,
      // Its own promise never settles if loading fails.
      errorHandler: (cause) => reject(new Error(String(cause))),
    }).then(resolve, reject);
  });
}

/** The engine goes on without a language that it cannot load, and says so only in its log. */
async function addLanguages(worker: Tesseract.Worker, languages: string[]): Promise<void> {
  const log = "/languages.log";
  await worker.writeText(log, "");
  await worker.setParameters({ debug_file: log });
  await worker.reinitialize([...new Set([...languages, "eng"])].join("+")).catch(() => {
    throw languageError(`one of ${quotedList(languages.map(fileOf))} is damaged`);
  });
  const { data } = await worker.readText(log);
  const damaged = /Failed loading language '(.+)'/.exec(data as string)?.[1];
  if (damaged) throw languageError(`${quoted(fileOf(damaged))} is damaged`);
}

function fileOf(language: string): string {
  return `${language}.traineddata`;
}

function languageError(cause: string): UnreadableDocument {
  const message = `Text recognition cannot start, because ${cause}. Ask your administrator to check the languages for scans.`;
  return new UnreadableDocument("scanned", message);
}

/** The one format that the engine reads which costs nothing to write. */
function asPgm({ pixels, width, height }: Raster): Buffer {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}

function toWord({ text, confidence, bbox, symbols }: Tesseract.Word): Word {
  const { x0: left, y0: top, x1: right, y1: bottom } = bbox;
  const confidences = symbols.map((symbol) => symbol.confidence);
  return { text: text.trim(), confidence, confidences, left, top, right, bottom };
}

/** Each word counts by its letters and digits, since the engine is sure of stray strokes. */
export function meanConfidence(words: readonly Word[]): number {
  let [sum, letters] = [0, 0];
  for (const word of words) {
    sum += word.confidence * lettersIn(word);
    letters += lettersIn(word);
  }
  return letters === 0 ? 0 : sum / letters;
}

export function lettersIn({ text }: Word): number {
  return text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
}
