// The JSON Schema of .skillgauge.yaml, kept in schemas/skillgauge.schema.json.
import { toJsonSchema } from '@valibot/to-json-schema';
import { CONFIG_SCHEMA } from '../../shared/src/config/schema.js';

export function page(): string {
  const schema = toJsonSchema(CONFIG_SCHEMA, { typeMode: 'input' });
  return `${JSON.stringify({ title: 'Skillgauge configuration', ...schema }, undefined, 2)}\n`;
}
