"use client";

import { type ReactNode, useState } from "react";
import { Badge, ExactText } from "@/components/ui";
import type { RouteReference } from "@/lib/server/operation/rest/reference";

const TONES = {
  GET: "neutral",
  POST: "accent",
  PUT: "warning",
  PATCH: "warning",
  DELETE: "danger",
} as const;

export function RouteList({ routes, base }: { routes: RouteReference[]; base: string }): ReactNode {
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/);
  const shown = routes.filter(({ method, path, summary, fields }) => {
    const text = [method, path, summary, ...fields.map(({ name }) => name)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <div className="grid grid-cols-1 gap-4">
      <input
        type="search"
        aria-label="Search routes and fields"
        placeholder="Search routes and fields"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        className="control"
      />
      <ul aria-label="Routes" className="divide-y card">
        {shown.length === 0 && <li className="p-4 text-muted">No route matches.</li>}
        {shown.map((route) => (
          <Route key={`${route.method} ${route.path}`} route={route} base={base} />
        ))}
      </ul>
    </div>
  );
}

function Route({ route, base }: { route: RouteReference; base: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <li className="px-4">
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="py-2.5 wrap-anywhere">
          <span className="inline-block w-17">
            <Badge tone={TONES[route.method]}>{route.method}</Badge>
          </span>
          <code className="text-[13px]">{route.path}</code>
          <span className="block text-[13px] text-muted sm:pl-20.75">{route.summary}</span>
        </summary>
        {open && (
          <div className="grid grid-cols-1 gap-3 pb-4">
            <dl className="grid gap-x-5 gap-y-1.5 text-[13px] wrap-anywhere empty:hidden sm:grid-cols-[auto_1fr]">
              {route.fields.map(({ name, place, type, required }) => (
                <div key={name} className="contents">
                  <dt className="font-mono font-medium">{name}</dt>
                  <dd className="text-muted">
                    <code className="text-ink">{type}</code> · {required ? "required" : "optional"},
                    in the {place}
                  </dd>
                </div>
              ))}
            </dl>
            <ExactText label="With curl" text={curlFor(route, base)} />
            {route.returns.length === 0 && <p>Returns {route.status}, with no body.</p>}
            {route.returns.map(({ mediaType, shape }) => (
              <ExactText
                key={mediaType}
                label={`Returns ${route.status} as ${mediaType}`}
                text={shape ?? "A file."}
              />
            ))}
          </div>
        )}
      </details>
    </li>
  );
}

function curlFor({ method, path, isPublic, fields }: RouteReference, base: string): string {
  const needed = (place: string): string[] =>
    fields.filter((field) => field.required && field.place === place).map(({ name }) => name);
  const query = needed("query")
    .map((name) => `${name}=${name.toUpperCase()}`)
    .join("&");
  const body = Object.fromEntries(needed("body").map((name) => [name, name.toUpperCase()]));
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());
  return [
    `curl -X ${method} '${base}${filled}${query && `?${query}`}'`,
    !isPublic && '-H "Authorization: Bearer $DESKBOOK_TOKEN"',
    needed("upload").length > 0 && "-F file=@FILE",
    fields.some(({ place }) => place === "body") && `--json '${JSON.stringify(body)}'`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}
