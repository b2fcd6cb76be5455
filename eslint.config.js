import js from '@eslint/js'
import importX, { createNodeResolver } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import ts from 'typescript-eslint'

const ban = (regex, message, more) => ({ regex, message, ...more })
const layers = (...names) =>
  ban(`^(\\.\\./)+(${names.join('|')})/`, 'See "Who may import whom" in docs/architecture.md.')
const host = ban('^(node:|electron$)', 'Only main, cli and disk know Node and Electron.')
const electron = ban('^electron$', 'It runs in plain Node.')
const konva = ban('^konva', 'Konva belongs in renderer/canvas.')
const charts = ban('^chart(\\.js|js-)', 'Chart.js belongs in renderer/charts.')
const react = ban('^(react|zustand$|zustand/react)', 'Tools, commands and state do not know React.')
const solver = ban(
  '/physics/(createSimulation|exact/|contact/|stepped/)',
  'Only workers step a simulation.',
  {
    allowTypeImports: true
  }
)
const renderer = [host, layers('disk', 'main', 'cli')]

/** A later entry replaces an earlier one for the files that both match. */
const imports = (files, ...patterns) => ({
  files: [files].flat().map((glob) => `src/${glob}`),
  rules: { 'no-restricted-imports': ['error', { patterns }] }
})

// The language leaves the last bit of these to each engine; + − × ÷ and sqrt are the same everywhere.
const inexactMath =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh'
const sameBits = 'A run must give the same bits everywhere.'
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.builtin)
)

export default ts.config(
  { ignores: ['out', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }]
    }
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })]
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] }
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' }
  },

  imports(
    'physics/**/*.ts',
    ban('^[^.]', 'The physics imports nothing outside itself.'),
    layers('experiment', 'disk', 'main', 'preload', 'renderer', 'cli')
  ),
  imports(
    'experiment/**/*.ts',
    host,
    konva,
    charts,
    react,
    layers('disk', 'main', 'preload', 'renderer', 'cli')
  ),
  imports('disk/**/*.ts', electron, layers('main', 'preload', 'renderer', 'cli')),
  imports('main/**/*.ts', solver, layers('renderer', 'cli')),
  imports('preload/**/*.ts', layers('disk', 'main', 'renderer', 'cli')),
  imports('cli/**/*.ts', electron, layers('main', 'preload', 'renderer')),
  imports('renderer/**/*.{ts,tsx}', ...renderer, solver, konva, charts),
  imports('renderer/canvas/**/*.{ts,tsx}', ...renderer, solver, charts),
  imports('renderer/charts/**/*.{ts,tsx}', ...renderer, solver, konva),
  imports('renderer/{tools,commands,state}/**/*.ts', ...renderer, solver, konva, charts, react),
  imports(['renderer/**/*{w,W}orker.ts', 'renderer/**/worker/**/*.ts'], ...renderer, konva, charts, react),

  {
    files: ['src/physics/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'globalThis', ...hostGlobals],
      'no-restricted-properties': [
        'error',
        ...['random', ...inexactMath.split(' ')].map((property) => ({
          object: 'Math',
          property,
          message: sameBits
        }))
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(BinaryExpression, AssignmentExpression)[operator=/^\\*\\*/]',
          message: sameBits
        }
      ]
    }
  }
)
