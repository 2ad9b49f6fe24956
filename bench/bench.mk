# make bench. Included by the Makefile.
.PHONY: bench bench-solve bench-stress bench-class bench-grade bench-shortcuts bench-fix bench-page

BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,workload measure baseline fast_io)

$(BUILD)/bench/fast_io: EXTRA := -DFAST_IO
$(BUILD)/bench/fast_io $(BUILD)/bench/baseline: bench/baseline.c
$(BUILD)/bench/workload: bench/workload.c
$(BUILD)/bench/measure: bench/measure.c
$(BENCH_PROGRAMS): $(BUILD)/flags
	@mkdir -p $(@D)
	$(CC) -O2 $(EXTRA) $(filter %.c,$^) -o $@

# One after another, even under -j: they must not share the processors.
bench:
	@for part in solve stress class grade shortcuts fix page; do $(MAKE) -s bench-$$part && echo || exit; done

bench-solve: all $(BENCH_PROGRAMS)
	@bench/solve.bash $(BUILD)

bench-stress: all
	@scripts/need test java node git
	@bench/stress.bash $(BUILD)

bench-class: all
	@scripts/need test java languages
	@bench/class.bash $(BUILD)

bench-grade: all
	@scripts/need test java languages
	@bench/grade.bash $(BUILD)

bench-shortcuts: all
	@scripts/need test
	@bench/shortcuts.bash $(BUILD)

bench-fix: all
	@scripts/need test java node
	@bench/fix.bash $(BUILD)

bench-page: all node-tools
	@scripts/need browser
	@FORKWALK_BUILD=$(BUILD) node bench/page.js
