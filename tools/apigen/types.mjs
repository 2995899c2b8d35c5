// Reads the OpenAPI document, and writes a type for each of its schemas.
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const { openapi, info, components } = await json(process.stdin);
// The document allows null for any Go slice. The scripts take a list as a list, so a handler that they call gives an empty one.
for (const { properties = {} } of Object.values(components.schemas)) {
  for (const property of Object.values(properties)) {
    if (property.items) property.type = "array";
  }
}
const types = await openapiTS(
  { openapi, info, components: { schemas: components.schemas } },
  { rootTypes: true, rootTypesNoSchemaPrefix: true },
);
process.stdout.write(`// Generated from the routes' declarations by go run ./tools/apigen. Do not edit.\n\n${astToString(types)}`);
