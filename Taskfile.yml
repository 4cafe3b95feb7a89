version: "3"

tasks:
  run:
    desc: Serve the app
    cmd: go run ./cmd/asobiban {{.CLI_ARGS}}

  dev:
    desc: Serve the app, and start it again whenever a source file changes
    watch: true
    sources: ["**/*.go", "**/*.templ", "static/**/*", "views/locale/messages/*", exclude: "**/*_templ.go"]
    cmds:
      - go tool templ generate
      - go run ./cmd/asobiban {{.CLI_ARGS}}

  generate:
    desc: Turn the .templ files into Go
    cmds:
      - go tool templ fmt views
      - go tool templ generate

  test:
    desc: Run every test
    cmd: go test ./... {{.CLI_ARGS}}

  race:
    desc: Run every test under the race detector
    cmd: go test -race -timeout 40m ./...

  lint:
    desc: Lint the Go code and type-check the script
    cmds:
      - go vet ./...
      - golangci-lint run
      - test -d .ci/node_modules || npm ci --prefix .ci
      - npm exec --prefix .ci -- tsc -p .ci

  build:
    desc: Cross-compile one static file for each system into dist, with checksums
    vars:
      VERSION:
        sh: git describe --tags --always --dirty 2>/dev/null || echo unknown
    env:
      CGO_ENABLED: "0"
    cmds:
      - rm -rf dist
      - for:
          matrix:
            OS: [windows, darwin, linux]
            ARCH: [amd64, arm64]
        cmd: >-
          GOOS={{.ITEM.OS}} GOARCH={{.ITEM.ARCH}} go build -trimpath -ldflags "-s -w -X main.version={{.VERSION}}"
          -o dist/asobiban-{{.ITEM.OS}}-{{.ITEM.ARCH}}{{if eq .ITEM.OS "windows"}}.exe{{end}} ./cmd/asobiban
      - cd dist && (sha256sum asobiban-* 2>/dev/null || shasum -a 256 asobiban-*) > SHA256SUMS
