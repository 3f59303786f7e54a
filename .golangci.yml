version: "2"
run:
  build-tags: [manifests, charts, browser, ceph, olm, install, monitoring]
  timeout: 20m
linters:
  default: standard
  enable:
  - bodyclose
  - errorlint
  - exhaustive
  - forcetypeassert
  - funlen
  - gocognit
  - gocritic
  - misspell
  - nilerr
  - nilnil
  - noctx
  - nolintlint
  - revive
  - testifylint
  - unconvert
  - unparam
  - usestdlibvars
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close, (io.ReadCloser).Close]
    exhaustive:
      default-signifies-exhaustive: true
    funlen:
      lines: 70
      statements: 50
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
    # A failed assertion fails the test, which is what should happen.
    - path: _test\.go$
      linters: [forcetypeassert]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/roost-operator/roost]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
