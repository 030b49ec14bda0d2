import { styleText } from "node:util";

interface Banner {
  url: string;
  setupPath: string | null;
  notices: string[];
  /** Undefined when the data is on a server named by DATABASE_URL. */
  dataDir: string | undefined;
}

export function printBanner({ url, setupPath, notices, dataDir }: Banner): void {
  const paragraphs = [[`Deskbook is ready at ${styleText("bold", url)}`]];
  if (setupPath) {
    paragraphs.push([
      "Welcome. Open this link to create the first account. It works once.",
      styleText("bold", new URL(setupPath, url).href),
    ]);
  }
  if (notices.length > 0) paragraphs.push(notices);
  paragraphs.push([
    `Your data is in ${dataDir ?? "the database that DATABASE_URL names"}`,
    "Press Ctrl-C to stop.",
  ]);

  const indented = paragraphs.map((lines) => lines.map((line) => `  ${line}`).join("\n"));
  console.log(`\n${indented.join("\n\n")}\n`);
}
