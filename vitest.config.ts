import { defineConfig } from 'vitest/config';

const REFERENCE_TESTS = '**/*.reference.test.ts';

export default defineConfig({
  test: {
    // Loading the engine once per worker is most of a test file's time.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{engine,src,lessons,docs}/**/*.test.ts'],
          exclude: [REFERENCE_TESTS, '**/node_modules/**'],
        },
      },
      { extends: true, test: { name: 'reference', include: [REFERENCE_TESTS] } },
    ],
  },
});
