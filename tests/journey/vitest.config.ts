import { defineConfig } from 'vitest/config';
import suite from '../../vitest.config.ts';

export default defineConfig({
  test: { ...suite.test, include: ['tests/journey/*.journey.ts'], reporters: 'verbose' },
});
