import { connect } from "@/lib/features/identity/organization/connected-models";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand } from "@/lib/server/operation";
import {
  explainTakenModelName,
  modelColumns,
  modelEvent,
  modelInput,
  modelSettings,
  presentModel,
} from "./model-settings";

const MODEL_ADDED = auditAction("model.added", "Added a model");

const { supports_tools, is_judge, input_price, output_price } = modelInput.shape;

export const addModel = defineCommand({
  summary: "Connect a model",
  route: "POST /admin/models",
  status: 201,
  input: modelInput.extend({
    supports_tools: supports_tools.default(true),
    is_judge: is_judge.default(false),
    input_price: input_price.default(null),
    output_price: output_price.default(null),
  }),
  output: modelSettings,
  authorize: adminsOnly,
  async run({ db }, input) {
    const model = await db.model.create({ data: modelColumns(input) }).catch(explainTakenModelName);
    return { result: presentModel(connect(model)), events: [modelEvent(MODEL_ADDED, model)] };
  },
});
