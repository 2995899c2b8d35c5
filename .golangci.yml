version: "2"
run:
  build-tags: [chaos]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # Imports point down the floors in docs/developing/architecture.md. Each rule denies all that is above it, so nothing reaches up through a third package.
    depguard:
      rules:
        ground:
          files:
            - '**/internal/**'
            - '!**/internal/{app,cli,desktop,web,store,uplink,remote,crash,household,arena,fives,cryptic,play,social,rating}/**'
            - '!$test'
          deny:
            - &app {pkg: github.com/wordhall/wordhall/internal/app}
            - &cli {pkg: github.com/wordhall/wordhall/internal/cli}
            - &desktop {pkg: github.com/wordhall/wordhall/internal/desktop}
            - &web {pkg: github.com/wordhall/wordhall/internal/web}
            - &store {pkg: github.com/wordhall/wordhall/internal/store}
            - &uplink {pkg: github.com/wordhall/wordhall/internal/uplink}
            - &remote {pkg: github.com/wordhall/wordhall/internal/remote}
            - &crash {pkg: github.com/wordhall/wordhall/internal/crash}
            - &household {pkg: github.com/wordhall/wordhall/internal/household}
            - &arena {pkg: github.com/wordhall/wordhall/internal/arena}
            - &fives {pkg: github.com/wordhall/wordhall/internal/fives}
            - &cryptic {pkg: github.com/wordhall/wordhall/internal/cryptic}
            - &play {pkg: github.com/wordhall/wordhall/internal/play}
            - &social {pkg: github.com/wordhall/wordhall/internal/social}
            - &rating {pkg: github.com/wordhall/wordhall/internal/rating}
        people:
          files: ['**/internal/{social,rating}/**', '!$test']
          deny: [*app, *cli, *desktop, *web, *store, *uplink, *remote, *crash, *household, *arena, *fives, *cryptic, *play]
        play:
          files: ['**/internal/play/**', '!$test']
          deny: [*app, *cli, *desktop, *web, *store, *uplink, *remote, *crash, *household, *arena, *fives, *cryptic]
        cryptic:
          files: ['**/internal/cryptic/**', '!$test']
          deny: [*app, *cli, *desktop, *web, *store, *uplink, *remote, *crash, *household, *arena, *fives]
        fives:
          files: ['**/internal/fives/**', '!$test']
          deny: [*app, *cli, *desktop, *web, *store, *uplink, *remote, *crash, *household, *arena, *cryptic]
        arena:
          files: ['**/internal/arena/**', '!$test']
          deny: [*app, *cli, *desktop, *web, *store, *uplink, *remote, *crash, *household, *fives, *cryptic]
        clients:
          files: ['**/internal/{uplink,remote,crash,household}/**', '!$test']
          deny: [*app, *cli, *desktop, *web, *store]
        store:
          files: ['**/internal/store/**', '!$test']
          deny: [*app, *cli, *desktop, *web]
        web:
          files: ['**/internal/web/**', '!$test']
          deny: [*app, *cli, *desktop]
    staticcheck:
      dot-import-whitelist: [maragu.dev/gomponents, maragu.dev/gomponents/html]
    revive:
      enable-default-rules: true
      rules:
        - name: dot-imports
          arguments:
            - allowed-packages: [maragu.dev/gomponents, maragu.dev/gomponents/html]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
