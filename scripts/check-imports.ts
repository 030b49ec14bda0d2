import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { faultsIn, type Import } from "./imports/rules";

// Holds the source to the layout in docs/developers/architecture.md.

const NOT_SOURCE = ["**/*.test.ts", "**/testing", "lib/server/generated"];
const RESOLVING = {
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  baseUrl: ".",
  paths: { "@/*": ["./*"] },
};

const files = ts.sys.readDirectory(".", [".ts", ".tsx"], NOT_SOURCE, [
  "app",
  "cli",
  "components",
  "lib",
]);
const imports = files.flatMap(importsOf);
const unmarked = files.filter(
  (file) =>
    file.startsWith("lib/server/") && !readFileSync(file, "utf8").includes('import "server-only";'),
);
const faults = [
  ...faultsIn(imports),
  ...unmarked.map((file) => `${file} must import "server-only", so that no page can ship it.`),
];
console.log(
  faults.join("\n") || `${imports.length} imports in ${files.length} files are in order.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;

function importsOf(from: string): Import[] {
  const text = readFileSync(from, "utf8");
  const { statements } = ts.createSourceFile(from, text, ts.ScriptTarget.Latest);
  const ofTypes = statements
    .filter(ts.isImportDeclaration)
    .filter(({ importClause }) => importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword);

  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!/^(\.|@\/)/.test(fileName)) return [];
    const found = ts.resolveModuleName(fileName, from, RESOLVING, ts.sys).resolvedModule;
    if (!found) return [];
    const to = path.relative(".", found.resolvedFileName).replaceAll(path.sep, "/");
    const onlyTypes = ofTypes.some((statement) => statement.pos <= pos && pos < statement.end);
    return { from, to, onlyTypes };
  });
}
