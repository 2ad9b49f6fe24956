# make bench. Included by the Makefile.
.PHONY: bench

BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,workload measure baseline fast_io)

$(BUILD)/bench/fast_io: EXTRA := -DFAST_IO
$(BUILD)/bench/fast_io $(BUILD)/bench/baseline: bench/baseline.c
$(BUILD)/bench/workload: bench/workload.c
$(BUILD)/bench/measure: bench/measure.c
$(BENCH_PROGRAMS): $(BUILD)/flags
	@mkdir -p $(@D)
	$(CC) -O2 $(EXTRA) $(filter %.c,$^) -o $@

bench: all $(BENCH_PROGRAMS) $(SUBMISSIONS:%.c=$(BUILD)/%)
	@bench/run $(BUILD)
