// For `npm run cycles`.
export default {
  forbidden: [
    { name: 'circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'circle-of-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/app/' },
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^src/',
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
