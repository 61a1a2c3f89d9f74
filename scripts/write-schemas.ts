// Rewrites src/model/schema/json/ from the zod schemas: node scripts/write-schemas.ts
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { fileSchemas } from '../src/core/content/schema/json-schema.ts';

for (const [name, schema] of Object.entries(fileSchemas())) {
  const filepath = path.join(import.meta.dirname, '../src/model/schema/json', name);
  const style = await resolveConfig(filepath);
  writeFileSync(filepath, await format(JSON.stringify(schema), { ...style, filepath }));
}
