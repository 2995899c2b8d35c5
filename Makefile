GOLANGCI_LINT := bin/golangci-lint
BROWSER := $(or $(CHROMIUM),$(shell command -v chromium chromium-browser google-chrome))

.PHONY: build test test-go test-postgres test-chaos test-browser browser lint bench

build:
	go build -o bin/wordhall ./cmd/wordhall

test: test-go test-browser

test-go:
	go test ./...

# The tests that touch the database again, on a PostgreSQL server that they start.
test-postgres:
	TEST_DATABASE=postgres go test ./internal/store ./internal/arena/lobby ./internal/web/...

# Kills, freezes and restarts servers under load. CI uses CHAOS_MATCHES=10 CHAOS_PACE=10.
CHAOS_MATCHES ?= 500
CHAOS_PACE ?= 1
test-chaos: build
	go test -tags chaos -v -count 1 -timeout 40m -run 'LosesNoMatch' ./tools/soak -chaos.matches $(CHAOS_MATCHES) -chaos.pace $(CHAOS_PACE)

test-browser: build browser
	npx playwright test --project tests

lint: $(GOLANGCI_LINT) node_modules
	$(GOLANGCI_LINT) run
	npx biome ci --error-on-warnings
	npx tsc

bench: build browser
	go test -p 1 -run '^$$' -bench . ./...
	npx playwright test --project benchmarks --workers 1

# The system's Chromium is used where there is one.
browser: node_modules
	$(if $(BROWSER),,npx playwright install chromium)

node_modules: package-lock.json
	npm ci
	touch $@

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2

include packaging/dist.mk
