GOLANGCI_LINT := bin/golangci-lint
BROWSER := $(or $(CHROMIUM),$(shell command -v chromium chromium-browser google-chrome))

.PHONY: build test test-go test-browser browser lint bench

build:
	go build -o bin/wordhall ./cmd/wordhall

test: test-go test-browser

test-go:
	go test ./...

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
