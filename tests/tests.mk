# Tests, fuzzing and lint. Included by the Makefile.
.PHONY: test test-programs test-sanitized test-aarch64 test-deb fuzz lint format
.PHONY: test-languages test-packages test-page test-musl build-macos node-tools

# The library is compiled again for its own tests, against an allocator that they control.
GUARDED := -Dmalloc=guarded_malloc -Dcalloc=guarded_calloc -Dfree=guarded_free
GUARDED_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/guarded/%.o)
SUPPORT := $(BUILD)/tests/support
READER_SUPPORT := $(SUPPORT)/guarded.o $(SUPPORT)/outcome.o $(BUILD)/cli/cases/strict.o $(GUARDED_OBJECTS)
SUBMISSIONS := $(wildcard problems/*/submissions/*/*.c)
TEST_PROGRAMS := $(addprefix $(BUILD)/tests/,run_library run_tool write_cases on_terminal without_landlock)

$(BUILD)/tests/%.o: EXTRA := -Itests/support
$(BUILD)/guarded/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(GUARDED) -MMD -MP -c $< -o $@

$(BUILD)/tests/run_library: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/library/*.c)) \
    $(SUPPORT)/main.o $(SUPPORT)/oracle.o $(READER_SUPPORT)
$(BUILD)/tests/run_tool: $(patsubst %.c,$(BUILD)/%.o,$(sort $(shell find tests/tool -name '*.c'))) \
    $(SUPPORT)/fake.o $(SUPPORT)/faulty.o $(SUPPORT)/main.o $(SUPPORT)/oracle.o $(SUPPORT)/guarded.o \
    $(filter-out $(BUILD)/cli/commands/%,$(CLI_OBJECTS)) $(LIBRARY)
$(BUILD)/tests/write_cases: $(SUPPORT)/write_cases.o $(SUPPORT)/oracle.o
$(BUILD)/tests/on_terminal: $(SUPPORT)/on_terminal.o
$(BUILD)/tests/without_landlock: $(SUPPORT)/without_landlock.o
$(TEST_PROGRAMS):
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -pthread -o $@

# As a judge compiles them. Without CFLAGS: a sanitizer would change a wrong one's verdict.
$(BUILD)/problems/%: problems/%.c
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 $< -o $@

$(BUILD)/tests/misbehave: tests/support/misbehave.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -O2 $< -o $@

test-programs: all $(TEST_PROGRAMS) $(BUILD)/tests/misbehave $(SUBMISSIONS:%.c=$(BUILD)/%)

test:
	@$(MAKE) -s $(ON_ALL_CORES) test-programs
	@tests/run $(BUILD)

test-languages: all
	@scripts/need test java languages
	FORKWALK_BUILD="$$(cd $(BUILD) && pwd)" bats tests/languages

test-packages: all $(SUBMISSIONS:%.c=$(BUILD)/%)
	@scripts/need test java languages packages
	FORKWALK_BUILD="$$(cd $(BUILD) && pwd)" bats tests/packages

node-tools:
	@scripts/need node
	@[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

test-page: all node-tools
	@scripts/need browser firefox
	FORKWALK_BUILD=$(BUILD) node --test tests/page/*.test.js

test-musl:
	@scripts/need musl
	@$(MAKE) -s -j2 BUILD=$(BUILD)/musl CC=musl-gcc CFLAGS='-O2 -Werror' all \
	    $(BUILD)/musl/tests/run_library $(BUILD)/musl/tests/run_tool
	$(BUILD)/musl/tests/run_library
	$(BUILD)/musl/tests/run_tool

# For Intel, only the library, which has all the code that is particular to it. Linking would need
# __builtin_cpu_supports, which Apple's compiler provides and zig does not.
build-macos:
	zig=$$(scripts/find-zig $(BUILD)/tools/zig) && for made in aarch64/forkwalk x86_64/libforkwalk.a; do \
	    $(MAKE) -s -j2 BUILD=$(BUILD)/macos-$${made%/*} CC="$$zig cc -target $${made%/*}-macos" \
	        AR="$$zig ar" CFLAGS='-O2 -Werror' $(BUILD)/macos-$$made || exit; \
	done

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

test-sanitized:
	@$(MAKE) -s BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test

test-aarch64:
	@scripts/need aarch64
	@$(MAKE) -s -j2 BUILD=$(BUILD)/aarch64 CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar \
	    CFLAGS='-O2 -Werror' LDFLAGS=-static all $(BUILD)/aarch64/tests/run_library
	qemu-aarch64 $(BUILD)/aarch64/tests/run_library
	@# The same flags must give the same bytes here too.
	FORKWALK='qemu-aarch64 $(BUILD)/aarch64/forkwalk' tests/gen-hashes | diff tests/gen-hashes.txt -

test-deb: deb
	@scripts/need lintian
	lintian --fail-on error $(BUILD)/forkwalk_$(VERSION)_*.deb

FUZZ_SECONDS ?= 60

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/reader.o $(READER_SUPPORT)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $^ -o $@

fuzz:
	@scripts/need fuzz
	@$(MAKE) -s -j2 BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
	    $(BUILD)/fuzz/fuzzer
	@mkdir -p $(BUILD)/fuzz/corpus
	$(BUILD)/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/corpus tests/cases

# Students' solutions are test data, and stay as they are.
C_FILES := $(shell find include src cli tests bench packaging problems -name '*.[ch]' -not -path 'tests/solutions/*' -not -path 'tests/downloads/*')
ACCEPTED := $(wildcard problems/*/submissions/accepted/*)
SHELL_FILES := .ci/run tests/run tests/gen-hashes packaging/install packaging/forkwalk.bash \
    $(wildcard scripts/* packaging/make-*) $(shell find tests bench -name '*.bats' -o -name '*.bash')
FORMATTED := $(C_FILES) $(filter %.cpp %.java,$(ACCEPTED)) $(wildcard $(RUNNERS)/*.java)

lint: node-tools
	@scripts/need lint test java
	scripts/check-layers
	clang-format --dry-run --Werror $(FORMATTED)
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
	    xargs -P2 -I{} clang-tidy --quiet {} -- $(LANGUAGE) -Itests/support -fno-caret-diagnostics
	shellcheck -x $(SHELL_FILES)
	@# Apple's bash is 3.2, which lacks these.
	! grep -nE '^[^#]*(mapfile|readarray|declare -A|EPOCHREALTIME)' $(SHELL_FILES)
	npx eslint .
	npx tsc
	npx tsc -p $(RUNNERS)
	flake8 --max-line-length 100 $(filter %.py,$(ACCEPTED)) $(RUNNERS)/*.py cli/languages/*.py tests/support/*.py
	g++ -Wall -Wextra -Wconversion -Werror -fsyntax-only $(filter %.cpp,$(ACCEPTED))
	javac -Xlint:all -Werror -d $(BUILD)/lint-java $(filter %.java,$(ACCEPTED)) $(RUNNERS)/*.java
	g++ -Wall -Wextra -Wconversion -Werror -fsyntax-only -include iostream -x c++ $(RUNNERS)/runner.h
	mandoc -Tlint packaging/forkwalk.1
	for compiler in gcc clang; do \
	    $(MAKE) -s -j2 BUILD=$(BUILD)/lint-$$compiler CC=$$compiler CFLAGS='-O2 -Werror' all && \
	    $$compiler -std=c99 $(WARNINGS) -Werror -fsyntax-only $(SUBMISSIONS) && \
	    $$compiler $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only packaging/*.c bench/measure.c || exit; \
	done

format:
	clang-format -i $(FORMATTED)
