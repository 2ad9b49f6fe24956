# Everything is written under $(BUILD). CONTRIBUTING.md lists the targets.
# BUILD can be set on the command line, but is not taken from the environment: clean removes it.
BUILD := build
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE := -std=c11 -D_DEFAULT_SOURCE -Iinclude -Isrc -Icli
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

# A dot stands for each file, or with V=1 its whole command. Under -s, neither is shown.
QUIET := $(if $(filter 1,$(V)),,@)
IS_SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
TELL := $(if $(IS_SILENT)$(filter 1,$(V)),@:,@printf)
# For a sub-make, unless the user has given -j. Setting MAKEFLAGS here would need make 4.3.
ON_ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

LIBRARY_SOURCES := $(sort $(shell find src -name '*.c'))
CLI_SOURCES := $(sort $(shell find cli -name '*.c'))
CLI_OBJECTS := $(CLI_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o
LIBRARY := $(BUILD)/libforkwalk.a
PROGRAM := $(BUILD)/forkwalk

.PHONY: all run clean FORCE
.DELETE_ON_ERROR:

all: $(LIBRARY) $(PROGRAM)
	@:

# Rewritten when the compiler or its flags change, so that everything is built again.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LDFLAGS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

# -fPIC lets users link the archive into a shared library of their own.
$(BUILD)/src/%.o: EXTRA := -fPIC
$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) $(EXTRA) -MMD -MP -c $< -o $@
	$(TELL) .

# The scripts come in this order because each runs after those that it imports.
PAGE := cli/explain/page
RUNNERS := cli/fix/sift/runners
PAGE_SCRIPTS := $(patsubst %,$(PAGE)/%.js,tree words placing layout scenes card dom card_elements \
    boxes drawing address lesson screen player controls)

$(BUILD)/embedded.c: scripts/embed $(PAGE)/page.html $(PAGE)/page.css $(PAGE_SCRIPTS) \
    cli/languages/notebook.py $(wildcard problems/*/statement.md $(RUNNERS)/*)
	@mkdir -p $(@D)
	$(QUIET)scripts/embed page_html $(PAGE)/page.html >$@
	$(QUIET)scripts/embed page_style $(PAGE)/page.css >>$@
	$(QUIET)scripts/embed page_script $(PAGE_SCRIPTS) >>$@
	$(QUIET)scripts/embed c_runner $(RUNNERS)/runner.h >>$@
	$(QUIET)scripts/embed python_runner $(RUNNERS)/runner.py >>$@
	$(QUIET)scripts/embed java_runner $(RUNNERS)/Runner.java >>$@
	$(QUIET)scripts/embed java_builder $(RUNNERS)/Builder.java >>$@
	$(QUIET)scripts/embed node_runner $(RUNNERS)/runner.cjs >>$@
	$(QUIET)scripts/embed notebook_reader cli/languages/notebook.py >>$@
	$(QUIET)scripts/embed revenge_statement problems/revenge/statement.md >>$@
	$(QUIET)scripts/embed stroll_statement problems/stroll/statement.md >>$@

$(BUILD)/embedded.o: $(BUILD)/embedded.c $(BUILD)/flags
	$(QUIET)$(COMPILE) -c $< -o $@

$(LIBRARY): $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o)
	$(QUIET)rm -f $@
	$(QUIET)$(AR) rcs $@ $^

$(PROGRAM): $(CLI_OBJECTS) $(LIBRARY)
	$(QUIET)$(CC) $(CFLAGS) $(LDFLAGS) $^ -pthread -o $@
	$(TELL) '\nBuilt %s\n' $@

run:
	$(TELL) 'Building, with a dot for each file (V=1 shows the commands)\n'
	@$(MAKE) $(ON_ALL_CORES) all
	$(PROGRAM) solve revenge problems/revenge/data/sample/1.in
	$(PROGRAM) solve stroll problems/stroll/data/sample/1.in

clean:
	rm -rf $(BUILD)

include tests/tests.mk bench/bench.mk packaging/packaging.mk

-include $(shell find $(addprefix $(BUILD)/,src cli guarded tests) -name '*.d' 2>/dev/null)
