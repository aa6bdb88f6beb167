// The JSON Schema of .skillgauge.yaml, kept in schemas/skillgauge.schema.json.
import { toJsonSchema } from '@valibot/to-json-schema';
import { configSchema } from '../../shared/src/config/schema.js';

interface Part {
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, unknown>>;
}

const ANY_HOUSE_RULE = 'house/ID';
const HOUSE_ID = '^house/[\\w-]+$';

export function page(): string {
  const schema = toJsonSchema(configSchema([ANY_HOUSE_RULE]), {
    typeMode: 'input',
    ignoreActions: ['check', 'check_items'],
  });
  return `${JSON.stringify({ title: 'Skillgauge configuration', ...schema }, withHouseIds, 2)}\n`;
}

/** Where the stand-in id is allowed, any house rule's is. */
function withHouseIds(_key: string, part: Part | null): unknown {
  if (part?.enum?.includes(ANY_HOUSE_RULE))
    return {
      type: 'string',
      anyOf: [{ enum: part.enum.filter((id) => id !== ANY_HOUSE_RULE) }, { pattern: HOUSE_ID }],
    };
  const { [ANY_HOUSE_RULE]: ofHouse, ...properties } = part?.properties ?? {};
  return ofHouse ? { ...part, properties, patternProperties: { [HOUSE_ID]: ofHouse } } : part;
}
