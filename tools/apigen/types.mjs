// Reads the OpenAPI document, and writes a type for each of its schemas.
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const { openapi, info, components } = await json(process.stdin);
const types = await openapiTS(
  { openapi, info, components: { schemas: components.schemas } },
  { rootTypes: true, rootTypesNoSchemaPrefix: true },
);
process.stdout.write(`// Generated from the routes' declarations by go run ./tools/apigen. Do not edit.\n\n${astToString(types)}`);
