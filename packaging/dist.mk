# The packages, and the slow checks of them. docs/developing/packages.md lists the tools that each needs.
.PHONY: dist dist-windows dist-debian vet-windows test-windows test-window test-packages

dist:
	rm -rf dist
	packaging/dist.sh windows/amd64 linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

dist-windows:
	packaging/dist.sh windows/amd64

dist-debian:
	packaging/dist.sh linux/amd64

vet-windows:
	CGO_ENABLED=0 GOOS=windows go vet -trimpath -tags production ./...

test-windows: dist-windows
	packaging/check/windows.sh

test-window:
	packaging/check/window.sh

test-packages: dist-debian
	packaging/check/debian.sh
	packaging/check/go-install.sh
