import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    globalSetup: 'tests/support/temporary-folder.ts',
    // Each worker loads the source and starts a browser once, not once a file.
    isolate: false,
    maxWorkers: 2,
    restoreMocks: true,
    // Scenarios run the real command and a real browser; the limits only catch a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
    css: { include: [/\?inline$/] },
  },
});
