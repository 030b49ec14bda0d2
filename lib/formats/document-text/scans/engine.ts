import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import Tesseract from "tesseract.js";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import { UnreadableDocument } from "../types";
import type { Box, Raster } from "./raster";

export interface RecognitionOptions {
  /** Tesseract's codes, such as "eng" and "deu", with the commonest language first. */
  languages: string[];
  /** Holds a file such as deu.traineddata for each language but English. */
  languageFolder?: string;
}

export interface Word extends Box {
  text: string;
  /** From 0 to 100. */
  confidence: number;
}

const LAYOUTS = { page: Tesseract.PSM.AUTO, block: Tesseract.PSM.SINGLE_BLOCK };

export interface Engine {
  /** Lines of words. A page is searched for columns and pictures, and a block is all text. */
  read(raster: Raster, layout: keyof typeof LAYOUTS): Promise<Word[][]>;
  stop(): Promise<unknown>;
}

/** The package's smaller model, which is also its more accurate one. */
export const ENGLISH_FOLDER = path.join(
  path.dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng")),
  "4.0.0_best_int",
);

export async function startEngine(options: RecognitionOptions): Promise<Engine> {
  const worker = await startWorker(options);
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

async function startWorker({ languages, languageFolder }: RecognitionOptions): Promise<Tesseract.Worker> {
  for (const language of languages) {
    const file = `${language}.traineddata`;
    if (language === "eng" || (languageFolder && existsSync(path.join(languageFolder, file)))) continue;
    throw languageError(`${quoted(file)} is not in the folder of languages`);
  }
  return new Promise((resolve, reject) => {
    Tesseract.createWorker(languages, Tesseract.OEM.LSTM_ONLY, {
      // The library looks in its cache, then in `langPath`. Without that it would download.
      cachePath: languageFolder,
      cacheMethod: languageFolder ? "readOnly" : "none",
      langPath: ENGLISH_FOLDER,
      // Its promise never settles if the data will not load.
      errorHandler: () => reject(languageError(`the data for ${quotedList(languages)} is damaged`)),
    }).then(resolve, reject);
  });
}

function languageError(cause: string): UnreadableDocument {
  const message = `Text recognition cannot start, because ${cause}. Ask your administrator to check the languages for scans.`;
  return new UnreadableDocument("scanned", message);
}

/** The one format that the engine reads which costs nothing to write. */
function asPgm({ pixels, width, height }: Raster): Buffer {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}

function toWord({ text, confidence, bbox }: Tesseract.Word): Word {
  const { x0: left, y0: top, x1: right, y1: bottom } = bbox;
  return { text: text.trim(), confidence, left, top, right, bottom };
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
