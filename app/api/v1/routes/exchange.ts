import { exportMyData } from "@/lib/features/workflows/exchange/export-my-data";
import { exportSkills } from "@/lib/features/workflows/exchange/export-skills";
import { importSkills } from "@/lib/features/workflows/exchange/import-skills";
import { listExportWarnings } from "@/lib/features/workflows/exchange/list-export-warnings";
import { download } from "@/lib/server/operation/rest/responses";
import { invoke, type RestRoute, route } from "@/lib/server/operation/rest/route";
import { answerImport } from "../../answer-import";

export const exchangeRoutes: RestRoute[] = [
  {
    method: "POST",
    path: "/imports",
    operation: importSkills,
    takesUploads: true,
    handle: answerImport,
  },
  {
    method: "GET",
    path: "/skills/{ref}/export",
    operation: exportSkills,
    filled: ["refs"],
    handle: async ({ caller, input: { ref, ...rest } }) =>
      download(await invoke(exportSkills, { caller, input: { ...rest, refs: [ref] } })),
  },
  route("POST", "/exports", exportSkills, download),
  route("POST", "/exports/warnings", listExportWarnings),
  route("GET", "/users/me/export", exportMyData, download),
];
