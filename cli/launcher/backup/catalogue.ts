import type { Sql } from "postgres";
import { HISTORY_TABLE, RESTORE_MARKER } from "@/lib/server/migrations";
import type { Sequence, Table } from "./manifest";

// Everything is read from PostgreSQL's catalogue, so a new migration needs no change here.

/** Generated columns are left out, since PostgreSQL computes them again. */
export function listTables(sql: Sql): Promise<Table[]> {
  return sql<Table[]>`
    select c.relname as name, json_agg(a.attname order by a.attnum) as columns
    from pg_class c
    join pg_namespace n on n.oid = c.relnamespace and n.nspname = current_schema()
    join pg_attribute a on a.attrelid = c.oid
    where c.relkind = 'r' and c.relname not in (${HISTORY_TABLE}, ${RESTORE_MARKER})
      and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
      and not exists (
        select from pg_depend
        where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e'
      )
    group by c.relname order by c.relname`;
}

/** Those that have been used. */
export function listSequences(sql: Sql): Promise<Sequence[]> {
  return sql<Sequence[]>`
    select sequencename as name, last_value::text as "lastValue"
    from pg_sequences where schemaname = current_schema() and last_value is not null`;
}

/** The schema's tables, types, functions and the like, but for those of extensions. */
export function listObjects(sql: Sql): Promise<{ type: string; identity: string }[]> {
  return sql<{ type: string; identity: string }[]>`
    select o.type, o.identity
    from pg_depend d
    join pg_namespace n on n.oid = d.refobjid and n.nspname = current_schema()
    cross join pg_identify_object(d.classid, d.objid, 0) o
    where d.refclassid = 'pg_namespace'::regclass and d.deptype = 'n' and o.type <> 'extension'
      and not exists (
        select from pg_depend e where (e.classid, e.objid, e.deptype) = (d.classid, d.objid, 'e')
      )`;
}

interface Guard {
  suspend: string;
  resume: string;
}

/**
 * The triggers and constraints that would refuse or alter rows as they are loaded, each with
 * statements that the tables' owner may run. Only a superuser could turn them all off at once.
 */
export function listGuards(sql: Sql): Promise<Guard[]> {
  return sql<Guard[]>`
    with tables as (
      select c.oid from pg_class c
      join pg_namespace n on n.oid = c.relnamespace and n.nspname = current_schema()
    )
    select
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as suspend,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(oid)) as resume
    from pg_constraint
    where conrelid in (table tables) and (contype = 'f' or not convalidated)
    union all
    select
      format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable %s trigger %I', tgrelid::regclass,
        case tgenabled when 'A' then 'always' end, tgname)
    from pg_trigger
    where tgrelid in (table tables) and not tgisinternal and tgenabled in ('O', 'A')`;
}
