name: wordhall
version: ${VERSION}
arch: ${ARCH}
section: games
maintainer: Wordhall
homepage: https://github.com/wordhall/wordhall
license: MIT
description: |
  Three word games in one program
  Letters & Numbers Arena, Fives and Daily Cryptic, played in a browser.
  Run wordhall to play, or enable wordhall.service to serve other people.
contents:
  - { src: "${FILES}/wordhall", dst: /usr/bin/wordhall, expand: true }
  - { src: "${FILES}/LICENSE.txt", dst: /usr/share/doc/wordhall/copyright, expand: true }
  - { src: "${FILES}/THIRD-PARTY-NOTICES.txt", dst: /usr/share/doc/wordhall/THIRD-PARTY-NOTICES.txt, expand: true }
  - { src: "${FILES}/install.md", dst: /usr/share/doc/wordhall/install.md, expand: true }
  - { src: packaging/debian/wordhall.service, dst: /usr/lib/systemd/system/wordhall.service }
  - { src: packaging/debian/wordhall.env, dst: /etc/default/wordhall, type: config|noreplace, file_info: { mode: 0600 } }
scripts:
  postinstall: packaging/debian/postinst
  preremove: packaging/debian/prerm
