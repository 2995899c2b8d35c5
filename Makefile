GOLANGCI_LINT := bin/golangci-lint
BROWSER := $(or $(CHROMIUM),$(shell command -v chromium-headless-shell chromium chromium-browser google-chrome))

.PHONY: build test test-go test-long test-race test-postgres test-chaos test-browser test-screens test-engines browser lint check-generated bench

build:
	go build -o bin/wordhall ./cmd/wordhall

test: test-go test-browser

test-go:
	go test -short ./...

# What would make `make test` slow: exhaustive searches, simulations and the longest browser tests.
test-long: build browser
	go test $(sort $(dir $(shell grep -rl --include '*_test.go' 'testing.Short()' .)))
	npx playwright test --project tests --grep @long

# SQLite is translated C whose memory lies outside Go's heap, where the detector sees nothing, so instrumenting it
# would only cost time. Its driver must stay in, or it would lend the program a sync.Map that the detector cannot see.
# The linter has vetted the code, and each package would otherwise sleep for a second before it exits.
test-race:
	GORACE=atexit_sleep_ms=0 go test -race -vet=off -gcflags='modernc.org/...=-d=checkptr=0' -gcflags='modernc.org/sqlite/lib=-race=false -d=checkptr=0' -short ./...

# Every package whose tests lead to storetest, again on PostgreSQL. Without pg_virtualenv each starts its own server.
# The address is a number because a name cannot be looked up from both inside and outside a synctest bubble.
DATABASE_PACKAGES = $(shell go list -test -f '{{.ImportPath}} {{join .Deps " "}} ' ./... | sed -n 's|\.test .*/storetest .*||p')
ONE_POSTGRES = pg_virtualenv -t -i '-A trust -E UTF8 --no-locale' -o fsync=off -o max_connections=300 \
	sh -c 'TEST_POSTGRES=postgres://$$PGUSER@127.0.0.1:$$PGPORT/ exec "$$@"' -
test-postgres:
	$(if $(shell command -v pg_virtualenv),$(ONE_POSTGRES)) env TEST_DATABASE=postgres go test -short $(DATABASE_PACKAGES)

# Kills, freezes and restarts servers under load. CI uses CHAOS_MATCHES=10 CHAOS_PACE=10.
CHAOS_MATCHES ?= 500
CHAOS_PACE ?= 1
test-chaos: build
	go test -tags chaos -v -count 1 -timeout 40m -run 'LosesNoMatch' ./tools/soak -chaos.matches $(CHAOS_MATCHES) -chaos.pace $(CHAOS_PACE)

test-browser: build browser
	npx playwright test --project tests --grep-invert '@tour|@long'

# The tours of every screen, in each theme, palette and size.
test-screens: build browser
	npx playwright test --project tests --grep @tour

test-engines: build node_modules
	npx playwright test --project firefox --project webkit --workers 1

# The linter's cache holds full paths, so one that checkouts shared would report another's files.
lint: $(GOLANGCI_LINT) node_modules
	GOLANGCI_LINT_CACHE=$(CURDIR)/bin/lint-cache $(GOLANGCI_LINT) run
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc -p tsconfig.worker.json
	npx stylelint 'internal/**/*.css'
	npx eslint internal

check-generated:
	go run ./tools/apigen --check
	go run ./tools/wordgen --check
	go run ./tools/fivesgen --check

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
