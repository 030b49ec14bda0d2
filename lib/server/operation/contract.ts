import "server-only";
import type { z } from "zod";

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;

export type Method = (typeof METHODS)[number];

/** Such as `GET /user-skills/{skill_id}`. A parameter is named after the input field that it fills. */
export type RouteLine = `${Method} /${string}`;

/** What an operation promises. The REST routes, OpenAPI and the API reference are made from it. */
export interface Contract<
  Input extends z.ZodType = z.ZodType,
  Result = unknown,
  Route extends RouteLine = RouteLine,
> {
  /** What it does, as an order: "Archive a skill". */
  summary: string;
  /** Under /api/v1. Without one, only Deskbook's own doors can reach it. */
  route?: Route | Route[];
  /** Created, going on in the background, or with an output that REST does not send. */
  status?: 201 | 202 | 204;
  input: Input;
  output: z.ZodType<Result>;
}
