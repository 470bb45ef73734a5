export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.tsx?$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: { module: 'ESNext', moduleResolution: 'Bundler', rootDir: '.', esModuleInterop: true },
      },
    ],
  },
  collectCoverageFrom: ['src/**/*.{ts,tsx}'],
  coverageReporters: ['text-summary', 'html'],
  watchPathIgnorePatterns: ['<rootDir>/dist/'],
  // Jest would keep a core free, and so use only one of two.
  maxWorkers: '100%',
  // Jest keeps each file's modules, and collecting garbage in the grown heap slows the later files.
  workerIdleMemoryLimit: '300MB',
  // Only a hang should run out of time, however busy the machine is.
  testTimeout: 600_000,
};
