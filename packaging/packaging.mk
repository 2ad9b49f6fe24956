# Installing, archives and judge packages. Included by the Makefile.
.PHONY: install uninstall dist deb packages

VERSION := $(shell sed -n 's/^.define FW_VERSION "\(.*\)"/\1/p' include/forkwalk.h)
PREFIX ?= /usr/local

# Through the environment, so that any path reaches the shell as it is.
install uninstall: export FW_PREFIX = $(PREFIX)
install uninstall: export FW_DESTDIR = $(DESTDIR)

install: all
	@packaging/install install $(BUILD) $(VERSION)

uninstall:
	@packaging/install uninstall $(BUILD) $(VERSION)

DIST_FILES := .ci .clang-format .clang-tidy .gitattributes .gitignore CHANGELOG.md CONTRIBUTING.md LICENSE \
    Makefile README.md bench cli docs eslint.config.js include package-lock.json package.json \
    packaging problems scripts src tests tsconfig.json

dist:
	@mkdir -p $(BUILD)
	tar --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go-w,a+rX \
	    --transform 's|^|forkwalk-$(VERSION)/|' -czf $(BUILD)/forkwalk-$(VERSION).tar.gz $(DIST_FILES)

deb:
	@scripts/need deb
	@$(MAKE) $(ON_ALL_CORES) V=1 BUILD=$(BUILD)/deb CFLAGS='-O2 -fstack-protector-strong' \
	    CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS='-Wl,-z,relro,-z,now' all
	@packaging/make-deb $(BUILD) $(VERSION)

# Of the secret tests; a random one if it is not given.
SEED :=

packages: $(PROGRAM)
	@scripts/need packages
	@packaging/make-packages $(BUILD) '$(SEED)'
