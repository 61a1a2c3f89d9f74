import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Scenarios run the real command and a real browser; the limits only catch a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    css: { include: [/\?inline$/] },
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['tests/**/*.test.{ts,tsx}'], exclude: ['tests/browser/**'] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/support/bundled-site.ts',
        },
      },
    ],
  },
});
