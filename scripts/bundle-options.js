// Ink loads this only when DEV is set, which the program unsets.
const noDevtools = {
  name: 'no-devtools',
  setup(bundler) {
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

// Importing one of Node's modules loads all that it offers; requiring it loads only what is used.
const requireBuiltIns = {
  name: 'require-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'built-in' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

export const libraryBundle = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  outdir: 'dist',
  metafile: true,
};

export const programBundle = {
  ...libraryBundle,
  splitting: true,
  minify: true,
  legalComments: 'eof',
  // Given `fetch`, Ink's layout engine loads Node's whole HTTP client to read a data: URL.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  banner: {
    js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);",
  },
  plugins: [noDevtools, requireBuiltIns],
  alias: {
    'string-width': './scripts/quick-width.js',
    'full-string-width': './node_modules/string-width/index.js',
  },
  // Written as literals, string-width's patterns are compiled as the file loads, used or not.
  supported: { 'regexp-set-notation': false },
};
