import ts from "typescript";

export type JsonSchema = Record<string, unknown>;

/** A JSON Schema for each property of the one interface that a file exports. */
export function deriveSchemas(file: string): Record<string, JsonSchema> {
  const program = ts.createProgram([file], {
    strict: true,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const [exported] = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)!)!,
  );
  const properties = checker.getDeclaredTypeOfSymbol(exported!).getProperties();
  return Object.fromEntries(
    properties.map((each) => [each.name, schemaOf(checker, checker.getTypeOfSymbol(each))]),
  );
}

function schemaOf(checker: ts.TypeChecker, root: ts.Type): JsonSchema {
  const names = new Map<ts.Type, string>();
  const $defs: Record<string, JsonSchema> = {};

  function convert(type: ts.Type): JsonSchema {
    const is = (flags: ts.TypeFlags) => (type.flags & flags) !== 0;
    if (is(ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return {};
    if (is(ts.TypeFlags.Never | ts.TypeFlags.Undefined)) return { not: {} };
    if (is(ts.TypeFlags.Null)) return { type: "null" };
    if (is(ts.TypeFlags.BooleanLike)) return { type: "boolean" };
    if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
    if (type.isUnion()) {
      const members = type.types.filter((member) => !(member.flags & ts.TypeFlags.Undefined));
      return members.length === 1 ? convert(members[0]!) : { anyOf: members.map(convert) };
    }
    if (checker.isTypeAssignableTo(type, checker.getNumberType())) return { type: "number" };
    if (checker.isTypeAssignableTo(type, checker.getStringType())) return { type: "string" };
    // Bytes travel as base64.
    if (type.symbol?.name === "Uint8Array") return { type: "string" };
    return { $ref: `#/$defs/${names.get(type) ?? define(type)}` };
  }

  /** Named before it is converted, since a type may contain itself. */
  function define(type: ts.Type): string {
    const name = String(names.size);
    names.set(type, name);
    $defs[name] = checker.isArrayLikeType(type)
      ? { type: "array", items: convert(type.getNumberIndexType()!) }
      : convertObject(type);
    return name;
  }

  function convertObject(type: ts.Type): JsonSchema {
    const fields = type.getProperties();
    const others = type.getStringIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(
        fields.map((field) => [field.name, convert(checker.getTypeOfSymbol(field))]),
      ),
      required: fields
        .filter(({ flags }) => !(flags & ts.SymbolFlags.Optional))
        .map(({ name }) => name),
      additionalProperties: others ? convert(others) : false,
    };
  }

  return { ...convert(root), $defs };
}
