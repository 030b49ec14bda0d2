import { readdir, readFile } from "node:fs/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { query } from "./postgres";

// Prisma's command line needs a native engine from outside the npm registry, which many build
// machines cannot reach. The WebAssembly one can write a schema's SQL, but not read a database.

const WASM = "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm";
const { instance } = await WebAssembly.instantiate(await readFile(WASM), {
  "./schema_engine_bg.js": bindings,
});
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** Builds in an empty database what prisma/schema describes, with no help from the migrations. */
export async function buildFromSchema(connectionString: string): Promise<void> {
  const files = [];
  for (const path of await readdir("prisma/schema")) {
    files.push({ path, content: await readFile(`prisma/schema/${path}`, "utf8") });
  }
  const pool = new pg.Pool({ connectionString });
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { stdout } = await engine.diff({
      from: { tag: "empty" },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: false,
      filters: { externalTables: [], externalEnums: [] },
    });
    await pool.query(stdout!);
  } finally {
    await pool.end();
  }
}

const NOT_IN_A_SCHEMA = / DEFERRABLE INITIALLY DEFERRED| WITH \(.*?\)/;

/** A line for each column, enum value, index and foreign key, as far as a schema can state them. */
export async function structureOf(databaseUrl: string): Promise<string[]> {
  const rows = await query(
    databaseUrl,
    `select concat_ws(' ', attrelid::regclass, attname, format_type(atttypid, atttypmod),
              case when attnotnull then 'not null' end, pg_get_expr(adbin, adrelid)) as line
       from pg_attribute join pg_class c on c.oid = attrelid
       left join pg_attrdef on adrelid = attrelid and adnum = attnum and attgenerated = ''
       where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
     union all select enumtypid::regtype || ' can be ' || enumlabel from pg_enum
     union all select pg_get_indexdef(indexrelid) from pg_index join pg_class c on c.oid = indrelid
       where relnamespace = 'public'::regnamespace and indexprs is null
     union all select conname || ' ' || pg_get_constraintdef(oid) from pg_constraint where contype = 'f'`,
  );
  const lines: string[] = rows.map(({ line }) => line.replace(NOT_IN_A_SCHEMA, ""));
  return lines.filter((line) => !line.includes("_prisma_migrations")).sort();
}
