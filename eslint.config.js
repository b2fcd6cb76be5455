import js from '@eslint/js'
import importX, { createNodeResolver } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import ts from 'typescript-eslint'

const ban = (regex, message, more) => ({ regex, message, ...more })
const layers = (...names) =>
  ban(`^(\\.\\./)+(${names.join('|')})/`, 'See "Who may import whom" in docs/architecture.md.')
const node = ban('^(node:|electron$)', 'Only main, cli and disk know Node and Electron.')
const electron = ban('^electron$', 'It runs in plain Node.')
const konva = ban('^konva', 'Konva belongs in renderer/canvas.')
const charts = ban('^chart(\\.js|js-)', 'Chart.js belongs in renderer/charts.')
const react = ban('^(react|zustand$|zustand/react)', 'React begins at renderer/ui.')
const solver = ban(
  '/physics/(createSimulation|engine|flight/|cluster/|bulk/|stepped/)',
  'Only workers step a simulation.',
  {
    allowTypeImports: true
  }
)

/** The renderer's folders, from the ground up. Each imports only from those before it. */
const FLOORS =
  'numbers workers host state run lab workspace objects files tools commands ui charts canvas panels export assignment'.split(
    ' '
  )

/** What a folder of the renderer may not import. The files at its top stand above them all. */
function bansOn(floor) {
  const above = FLOORS.slice(floor ? FLOORS.indexOf(floor) + 1 : FLOORS.length)
  return [
    node,
    layers('disk', 'main', 'cli', 'web', ...(floor === 'host' ? [] : ['preload'])),
    // The `host` beside the renderer is the interface, which any floor may know.
    layers(...above.map((name) => (name === 'host' ? 'host(?!/host$)' : name)), 'renderer'),
    ...(floor === 'canvas' ? [] : [konva]),
    ...(floor === 'charts' ? [] : [charts]),
    ...(above.includes('ui') ? [react] : [])
  ]
}

/** A later entry replaces an earlier one for the files that both match. */
const imports = (files, ...patterns) => ({
  files: [files].flat().map((glob) => `src/${glob}`),
  rules: { 'no-restricted-imports': ['error', { patterns: [...new Set(patterns)] }] }
})

// The language leaves the last bit of these to each engine; + − × ÷ and sqrt are the same everywhere.
const inexactMath =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh'
const sameBits = 'A run must give the same bits everywhere.'
const power = {
  selector: ':matches(BinaryExpression, AssignmentExpression)[operator=/^\\*\\*/]',
  message: sameBits
}
const atImport = {
  selector: [
    'Program > ExpressionStatement',
    ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind=let]',
    ':matches(Program, ExportNamedDeclaration) > VariableDeclaration > * > NewExpression[callee.name!=/^(Set|WeakMap|TextEncoder)$/]'
  ].join(),
  message: 'Nothing happens at import: state belongs to the App or to a Workspace.'
}
const WORKERS = ['**/*Worker.ts', '**/worker/**/*.ts']
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.builtin)
)

export default ts.config(
  { ignores: ['out', 'release', 'test-results', 'test/reference'] },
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
    files: ['src/{renderer,web}/**/*.{ts,tsx}'],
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
    node,
    konva,
    charts,
    react,
    layers('disk', 'main', 'preload', 'renderer', 'cli')
  ),
  imports('disk/**/*.ts', electron, layers('main', 'preload', 'renderer', 'cli')),
  imports('main/**/*.ts', solver, layers('renderer', 'cli')),
  imports('preload/**/*.ts', layers('disk', 'main', 'renderer', 'cli')),
  imports('cli/**/*.ts', electron, layers('main', 'preload', 'renderer')),
  imports('host/**/*.ts', node, layers('disk', 'main', 'preload', 'renderer', 'web', 'cli')),
  imports('web/**/*.{ts,tsx}', node, solver, layers('disk', 'main', 'preload', 'cli')),
  imports('renderer/*.{ts,tsx}', ...bansOn(), solver),
  ...FLOORS.flatMap((floor) => [
    imports(`renderer/${floor}/**/*.{ts,tsx}`, ...bansOn(floor), solver),
    imports(
      WORKERS.map((glob) => `renderer/${floor}/${glob}`),
      ...bansOn(floor),
      react
    )
  ]),

  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    ignores: ['src/renderer/main.tsx', ...WORKERS],
    rules: { 'no-restricted-syntax': ['error', atImport] }
  },
  {
    files: ['src/{physics,experiment,renderer/tools}/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...inexactMath.split(' ').map((property) => ({ object: 'Math', property, message: sameBits })),
        { object: 'Math', property: 'random', message: sameBits }
      ],
      'no-restricted-syntax': ['error', power]
    }
  },
  { files: ['src/renderer/tools/**/*.ts'], rules: { 'no-restricted-syntax': ['error', power, atImport] } },
  {
    files: ['src/physics/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'Date', 'globalThis', ...hostGlobals] }
  }
)
