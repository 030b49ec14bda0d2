import type { Sql } from "postgres";
import type { Table } from "./manifest";

/** Makes COPY's text mean the same on any server, and lifts time limits meant for requests. */
export async function prepareForCopy(sql: Sql): Promise<void> {
  await sql.unsafe(`
    set datestyle = 'ISO'; set intervalstyle = 'postgres'; set timezone = 'UTC';
    set extra_float_digits = 3; set row_security = off;
    set statement_timeout = 0; set idle_in_transaction_session_timeout = 0`);
}

export function copyTarget({ name, columns }: Table): string {
  return `${quoted(name)} (${columns.map(quoted).join(", ")})`;
}

export function tableList(tables: Table[]): string {
  return tables.map(({ name }) => quoted(name)).join(", ");
}

function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}
