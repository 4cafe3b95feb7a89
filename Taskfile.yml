version: "3"

tasks:
  run:
    desc: Serve the app
    cmd: go run ./cmd/asobiban {{.CLI_ARGS}}

  dev:
    desc: Serve the app, and start it again whenever a source file changes
    cmd: go tool templ generate --watch --watch-pattern '\.(go|templ|css|js|svg|toml)$' --cmd 'go run ./cmd/asobiban'

  generate:
    desc: Turn the .templ files into Go
    cmds:
      - go tool templ fmt views
      - go tool templ generate

  test:
    desc: Run every test
    cmd: go test ./... {{.CLI_ARGS}}

  lint:
    desc: Lint the Go code and type-check the script
    cmds:
      - go vet ./...
      - golangci-lint run
      - npx --prefix .ci tsc -p .ci
